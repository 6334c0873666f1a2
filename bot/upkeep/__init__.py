"""What the bot looks after by itself: backups, servers that come and go, and their members."""
