"""Compiling the kernels with Numba, which takes long enough to be worth a cache on disk."""

# Numba gives these functions other signatures than they are written with.
# mypy: disable-error-code="import-untyped,no-untyped-call,call-arg,attr-defined"

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Final

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload, register_jitable

from engine.computer.fast import kernel
from engine.computer.fast.compile_cache import cache_folder, checked

_OPTIONS: Final[Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_LANES: Final = 64
"""How many floats stay in a processor's registers while rows are added."""
_registered: set[Callable[..., Any]] = set()


def compiled(entry: Callable[..., Any], *examples: object) -> Any:
    """Compile an entry point for arguments like these, or load it if the cache has it intact."""
    signature, folder = tuple(map(numba.typeof, examples)), cache_folder()
    for function in kernel.KERNELS:
        if function not in _registered:
            _registered.add(function)
            register_jitable(**_OPTIONS)(function)
    with checked(folder, entry.__name__) if folder else nullcontext():
        dispatcher = _dispatcher(entry, cache=folder is not None)
        # `compile` would load it too, after setting up the whole compiler: 35 MB for nothing.
        if loaded := folder and dispatcher._cache._load_overload(signature, dispatcher.targetctx):
            dispatcher.add_overload(loaded)
        else:
            dispatcher.compile(signature)
    return dispatcher


def _dispatcher(entry: Callable[..., Any], cache: bool) -> Any:
    usual = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{Locator.__name__}"
    try:
        return numba.njit(cache=cache, nogil=True, **_OPTIONS)(entry)
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = usual


class Locator:
    """Tells Numba to cache in `cache_folder`.

    Numba's own locator would write beside the source, and miss a change in a called function.
    """

    def __init__(self, source: str) -> None:
        self._py_file = source

    @classmethod
    def from_function(cls, _function: object, source: str) -> "Locator":
        return cls(source)

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(cache_folder())

    def get_source_stamp(self) -> bytes:
        return Path(self._py_file).read_bytes()

    def get_disambiguator(self) -> str:
        return "0"


@intrinsic
def _pointer(_typing: Any, array: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return types.CPointer(array.dtype)(array), build


@intrinsic
def _offset(_typing: Any, pointer: Any, _count: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.gep(arguments[0], [arguments[1]])

    return pointer(pointer, types.intp), build


@intrinsic
def _copy(_typing: Any, target: Any, source: Any, _count: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, *arguments, target.dtype.bitwidth // 8)

    return types.none(target, source, types.intp), build


def _adder(width: int) -> Any:
    """Build `add_wide` or `add_narrow` from vectors: a loop would store its sums after each row."""
    lanes = min(width, _LANES)
    vector, index = ir.VectorType(ir.FloatType(), lanes), ir.IntType(32)
    broadcast_mask = ir.Constant(ir.VectorType(index, lanes), None)

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        out, start, table, rows, amounts, count = arguments

        def vector_at(pointer: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(pointer, [offset]), vector.as_pointer())

        for lane in map(index, range(0, width, lanes)):
            total = cgutils.alloca_once_value(builder, ir.Constant(vector, None))
            with cgutils.for_range(builder, count) as loop:
                row = builder.load(builder.gep(rows, [loop.index]))
                offset = builder.add(builder.mul(row, index(width)), lane)
                amount = builder.load(builder.gep(amounts, [loop.index]))
                one = builder.insert_element(ir.Constant(vector, None), amount, index(0))
                spread = builder.shuffle_vector(one, one, broadcast_mask)
                term = builder.fmul(builder.load(vector_at(table, offset), align=4), spread)
                builder.store(builder.fadd(builder.load(total), term), total)
            begun = builder.load(vector_at(start, lane), align=4)
            builder.store(builder.fadd(builder.load(total), begun), vector_at(out, lane), align=4)

    @intrinsic
    def add(
        _typing: Any, out: Any, start: Any, table: Any, rows: Any, amounts: Any, _n: Any
    ) -> Any:
        return types.none(out, start, table, rows, amounts, types.intp), build

    return lambda out, start, table, rows, amounts, n: add(out, start, table, rows, amounts, n)


def _replace(helper: Callable[..., Any], body: Callable[..., Any]) -> None:
    overload(helper, jit_options=_OPTIONS, strict=False)(lambda *_types: body)


_replace(kernel.as_pointer, lambda array: _pointer(array))
_replace(kernel.row_of, lambda array, index, width: _offset(array, index * width))
_replace(kernel.copy, lambda target, source, count: _copy(target, source, count))
_replace(kernel.add_wide, _adder(kernel.WIDE))
_replace(kernel.add_narrow, _adder(kernel.NARROW))
