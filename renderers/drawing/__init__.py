"""Drawing primitives, used by one picture at a time in a worker. They know no position."""
