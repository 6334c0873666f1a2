"""A finished game's review and replay. Every game here is loaded with its full history."""
