"""Game logic, as pure functions of a ruleset, frozen records and a source of dice."""
