"""The pictures of a finished game: its chart, a judged turn, and the replay."""
