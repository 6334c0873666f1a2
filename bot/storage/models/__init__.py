"""The documents stored as JSON. A new field needs a default, so that old rows still open."""
