"""What people can choose in Discord: for a table, a league, a solo game, a server or themselves."""
