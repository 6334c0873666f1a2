"""Training the network by self-play, for ``trakty tune``.

It learns by TD(0.6), with a replay buffer and Adam, at a step size that falls to nearly nothing.
Its games have 2 to 6 players, with and without each variant. Half use made-up boxes, and a few
have a rival who rushes or dawdles.

These commands made ``engine/computer/data/network.npz``, in about 35 minutes on one core. The
first was stopped about half-way, so running them again gives a similar network, not the same one::

    trakty tune network.npz --generations 900
    trakty tune network.npz --only all --generations 400 --rate 0.25 --seed 1
"""
