"""The game's things: pieces, positions, actions and refusals."""
