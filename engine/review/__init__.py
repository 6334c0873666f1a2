"""After a game: what each turn cost its player, and what the draws gave them."""
