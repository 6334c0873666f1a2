"""What a game counts for, and what it does to ratings. Storing that is `storage`'s job."""
