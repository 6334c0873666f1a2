"""Small positions with one goal, played on the real panel and stored as no game."""
