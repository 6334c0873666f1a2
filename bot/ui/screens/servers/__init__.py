"""A server's settings and its list of tables."""
