"""Games through kills, outages and refusals: ``python -m tests.faults [KILLS] [SEED]``."""
