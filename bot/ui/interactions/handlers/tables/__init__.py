"""Keeping a running table going, or calling it off."""
