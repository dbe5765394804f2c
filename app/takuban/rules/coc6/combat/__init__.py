"""Fights: by turns or by action points, with one attack for both."""
