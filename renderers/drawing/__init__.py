"""What pictures are drawn with, one at a time in a worker process. It knows no position."""
