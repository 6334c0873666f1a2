"""Changes to one game: plain functions of a ``Change``."""
