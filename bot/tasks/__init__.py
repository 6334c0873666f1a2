"""Ordering work within the process: background tasks, costly requests and locks."""
