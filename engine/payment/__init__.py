"""Paying for contracts with tiles."""
