"""A smoke run shows that the benchmarks work. Its figures mean nothing."""

smoke_run = False


def sized(full: int, small: int) -> int:
    return small if smoke_run else full
