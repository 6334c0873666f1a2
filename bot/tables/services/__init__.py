"""What runs the operations: locks, storage, clocks and workers."""
