"""What pictures are drawn with. It knows no position."""
