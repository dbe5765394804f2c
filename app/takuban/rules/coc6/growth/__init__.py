"""How investigators change with play: marks, growth rolls, the end of a scenario and the time after."""
