"""Why one turn is better than another: one explainer for hints, puzzles and reviews."""
