"""Training the network by self-play, for ``trakty tune``."""
