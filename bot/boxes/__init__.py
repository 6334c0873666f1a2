"""A server's own box: previewing an upload, and putting a box into use."""
