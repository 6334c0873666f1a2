"""A league's pictures."""
