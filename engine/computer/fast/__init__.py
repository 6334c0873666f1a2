"""The simulator and the evaluator, in the part of Python that Numba can compile.

The same functions run uncompiled on lists, a few hundred times slower and with the same results.
Only ``native`` imports Numba.
"""
