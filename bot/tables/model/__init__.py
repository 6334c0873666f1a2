"""A loaded game, and what can be worked out from it. Nothing here changes one."""
