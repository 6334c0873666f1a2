"""A seed of its own for each use, so that no turn's result depends on those before it."""

from hashlib import sha256


def seed_for(seed: int, turn: int, use: str) -> int:
    return int.from_bytes(sha256(f"{seed:x}:{turn}:{use}".encode()).digest()[:4]) >> 1
