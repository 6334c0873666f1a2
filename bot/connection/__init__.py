"""Getting through to Discord: tokens, certificates, logins, and who can reach the bot."""
