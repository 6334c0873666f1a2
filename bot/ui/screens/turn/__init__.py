"""The private turn panel."""
