"""Playing and planning a turn, by button or by typed command."""
