"""What players see: text, pictures and controls, before Discord gets them."""
