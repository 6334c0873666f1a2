"""Sentences, from the message catalogue."""
