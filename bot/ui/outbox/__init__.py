"""What goes out unasked: the messages that commits owe."""
