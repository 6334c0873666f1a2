"""The picture of one player's turn, for a phone."""
