"""Running a league, and playing in one."""
