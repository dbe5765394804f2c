"""What one command may ask for."""

CHARACTERS = 1_000
DICE = 1_000
DICE_WITH_ADDED = 10_000
BRACKETS = 50
REPEATS = 100
SIDES = 1_000_000
CHOICES = 1_000
# Whole numbers up to here survive JSON readers that hold every number as a double.
NUMBER = 10**15

# Odds: how many different results, and how many steps of work (see `Effort`) here and in a child process.
OUTCOMES = 100_000
STEPS_AT_ONCE = 25_000
STEPS_APART = 50_000_000
SECONDS_FOR_ODDS = 10
