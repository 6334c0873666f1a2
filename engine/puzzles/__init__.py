"""Positions with a clearly best turn: mining them from self-play, and the shipped ones."""
