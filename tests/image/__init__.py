"""Building the container's image with buildah, and playing in it. It needs no daemon."""
