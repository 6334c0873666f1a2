"""Seasons of many tables: sign-up, schedule, standings and champion."""
