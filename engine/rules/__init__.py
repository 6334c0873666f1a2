"""What is legal, what an action does, and who may see what."""
