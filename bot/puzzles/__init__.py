"""The daily puzzle: which one is today's, and each person's streak."""
