"""The slash commands. People's habits rest on their names and options, so never change one."""
