"""What makes a server a club: opening and finding tables, invitations and settings."""
