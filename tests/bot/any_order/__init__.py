"""The parts of the any-order property test."""
