"""Finished games' reviews: working them out, and telling whose each turn was."""
