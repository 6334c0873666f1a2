"""What belongs to a person and not to a game: their data, its erasure, and their limits."""
