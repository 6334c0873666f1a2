"""The SQL, one store for each subject."""
