"""Qt item models over the campaign."""
