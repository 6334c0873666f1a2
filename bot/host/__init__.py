"""The machine that the bot runs on: its settings, disks, files, log and terminal."""
