"""A person's settings, holidays and data."""
