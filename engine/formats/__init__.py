"""The files and notation that people read and write."""
