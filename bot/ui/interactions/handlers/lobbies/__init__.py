"""Opening and finding tables, and filling their seats."""
