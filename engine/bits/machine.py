"""Processor instructions that Numba has no name for.

Kernels reach planes through pointers, not arrays: a pointer has no reference count and no rule for
negative indices, so `plane[i - 1]` is one load and LLVM vectorizes the loop around it.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

Word: TypeAlias = Any  # a uint64 in compiled code: one bit for each of 64 squares
Words: TypeAlias = Any  # a plane: a pointer in compiled code, an array in Python

# Numba compiles a callee anew for each literal and each width of integer, so callers widen them first.
as_int = cast(Callable[[Any], int], np.int64)

_I64 = ir.IntType(64)


def instruction(define: Any) -> Any:
    """Numba's `intrinsic`, with a type that mypy accepts in a decorator."""
    return intrinsic(define)


@instruction
def count_ones(_: Any, word: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, args: builder.ctpop(args[0])


@instruction
def lowest_one(_: Any, word: Any) -> Any:
    """The position of the lowest set bit of a word; 64 if it has none."""
    return types.int64(types.uint64), lambda _, builder, __, args: builder.cttz(args[0], ir.IntType(1)(0))


@instruction
def pointers(_: Any, names: Any, stack: Any, offset: Any) -> Any:
    """The named tuple `names`, with a pointer `offset` words into each plane of `stack`."""
    planes = names.instance_class
    result = types.NamedUniTuple(types.CPointer(types.uint64), len(planes._fields), planes)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        array = context.make_array(signature.args[1])(context, builder, args[1])
        size = builder.mul(builder.extract_value(array.shape, 1), builder.extract_value(array.shape, 2))
        starts = [builder.add(builder.mul(size, _I64(k)), args[2]) for k in range(len(planes._fields))]
        return context.make_tuple(builder, result, [builder.gep(array.data, [start]) for start in starts])

    return result(names, stack, types.int64), generate


def _at_byte(builder: Any, plane: Any, byte: Any, width: int) -> Any:
    start = builder.gep(builder.bitcast(plane, ir.IntType(8).as_pointer()), [byte])
    return builder.bitcast(start, ir.IntType(width).as_pointer())


@instruction
def load_two_bytes(_: Any, plane: Any, byte: Any) -> Any:
    """Sixteen squares from any byte of a plane, even where they straddle two words."""

    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.zext(builder.load(_at_byte(builder, args[0], args[1], 16), align=1), _I64)

    return types.int64(plane, types.int64), generate


@instruction
def store_two_bytes(_: Any, plane: Any, byte: Any, value: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> None:
        builder.store(
            builder.trunc(args[2], ir.IntType(16)), _at_byte(builder, args[0], args[1], 16), align=1
        )

    return types.void(plane, types.int64, types.int64), generate


@instruction
def equal_bytes(_: Any, array: Any, start: Any, value: Any) -> Any:
    """Bit `n` says whether byte `start + n` of an array's memory is the lowest byte of `value`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        memory = context.make_array(signature.args[0])(context, builder, args[0]).data
        bytes_, lanes = ir.VectorType(ir.IntType(8), 64), ir.VectorType(ir.IntType(32), 64)
        found = builder.load(builder.bitcast(builder.gep(memory, [args[1]]), bytes_.as_pointer()), align=1)
        one = builder.insert_element(bytes_(None), builder.trunc(args[2], ir.IntType(8)), _I64(0))
        wanted = builder.shuffle_vector(one, one, lanes(None))
        return builder.bitcast(builder.icmp_unsigned("==", found, wanted), _I64)

    return types.uint64(array, types.int64, types.int64), generate


@instruction
def add_atomically(_: Any, array: Any, amount: Any) -> Any:
    """Add to the int64 with which an array's memory starts, and return what it was."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        memory = context.make_array(signature.args[0])(context, builder, args[0]).data
        return builder.atomic_rmw("add", builder.bitcast(memory, _I64.as_pointer()), args[1], "monotonic")

    return types.int64(array, types.int64), generate


@instruction
def prefetch(_: Any, array: Any, item: Any) -> Any:
    """Ask for an item of an array's or a plane's memory, which will soon be needed. It need not exist."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        is_plane = isinstance(array, types.CPointer)
        memory = args[0] if is_plane else context.make_array(array)(context, builder, args[0]).data
        place = builder.bitcast(builder.gep(memory, [args[1]]), ir.IntType(8).as_pointer())
        i32 = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [place.type, i32, i32, i32])
        fetch = builder.module.declare_intrinsic("llvm.prefetch", [place.type], kind)
        builder.call(fetch, [place, i32(0), i32(3), i32(1)])  # to read, into every cache, as data

    return types.void(array, types.int64), generate


@instruction
def call_at(_: Any, address: Any, arguments: Any) -> Any:
    """Call a function from `address_of` with a tuple of arguments. Returns whether it raised."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = [builder.extract_value(args[1], k) for k in range(len(signature.args[1]))]
        kind = ir.FunctionType(ir.IntType(8), [value.type for value in values])
        done = builder.call(builder.inttoptr(args[0], kind.as_pointer()), values)
        return builder.icmp_unsigned("==", done, done.type(0))

    return types.boolean(types.int64, arguments), generate
