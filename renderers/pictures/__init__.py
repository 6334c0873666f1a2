"""One module for each picture, or large part of one."""
