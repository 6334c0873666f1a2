"""Statistics: a person's card, and the leaderboard."""
