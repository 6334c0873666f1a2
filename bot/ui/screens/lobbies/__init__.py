"""Gathering players."""
