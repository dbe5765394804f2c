"""The D10 pool game, 无限恐怖."""
