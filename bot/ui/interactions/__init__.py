"""What comes in: commands and presses, each answered privately."""
