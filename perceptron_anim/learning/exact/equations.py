"""Linear equations in whole numbers, solved a digit at a time in a prime base (Dixon's method).

Elimination would multiply numbers of thousands of digits. This multiplies only small ones.
"""

from math import isqrt

import numpy as np
from numpy.typing import NDArray

from ...data.dataset import Whole
from .sums import bits_of

_BITS, _PRIME = 20, 1_048_573  # floats hold a sum of 4,000 products of such numbers exactly
_MOST_WORK = 2 * 10**11  # a few seconds


def solution(system: Whole) -> Whole | None:
    """A positive multiple of the x for which system · x = (0, ..., 0, 1).

    It uses only as many equations as there are unknowns, so the caller must check it.
    None if those do not fix x, or if it would take too long.
    """
    size, system = system.shape[1], system.astype(object)
    if size * (size * max(2 * _BITS, bits_of(system))) ** 2 > _MOST_WORK:
        return None
    found = _inverse((system % _PRIME).astype(np.int64))
    if found is None:
        return None
    used, inverse = found
    square, goal = system[used], (used == len(system) - 1).astype(int).astype(object)
    # By Hadamard's bound, no numerator or denominator of x is longer than this.
    length = sum(int(row @ row).bit_length() // 2 + 1 for row in square)
    digits = _digits(square, inverse, goal, count=2 * length // (_BITS - 1) + 2)
    return _numerators(*_joined(digits))


def _inverse(system: NDArray[np.int64]) -> tuple[NDArray[np.intp], NDArray[np.int64]] | None:
    """Modulo the prime: independent equations, one for each unknown, and their inverse."""
    count, size = system.shape
    table, used = np.hstack([system.T, np.eye(size, dtype=np.int64)]), []
    for row in range(size):
        candidates = np.flatnonzero(table[row, :count])
        if not len(candidates):
            return None
        used.append(candidates[0])
        pivot = table[row] * pow(int(table[row, used[-1]]), -1, _PRIME) % _PRIME
        table = (table - np.outer(table[:, used[-1]], pivot)) % _PRIME
        table[row] = pivot
    return np.array(used), table[:, count:].T


def _digits(square: Whole, inverse: NDArray[np.int64], goal: Whole, count: int) -> list[Whole]:
    """Of x, from the lowest."""
    shifts = range(0, bits_of(square), _BITS)
    sizes: Whole = np.abs(square)
    parts = np.stack([np.sign(square) * (sizes >> k & 2**_BITS - 1) for k in shifts]).astype(float)
    values, digits = np.array([1 << k for k in shifts], object), []
    for _ in range(count):
        digits.append(inverse @ (goal % _PRIME).astype(np.int64) % _PRIME)
        products = (parts @ digits[-1]).astype(np.int64).astype(object)
        goal = (goal - values @ products) // _PRIME
    return digits


def _joined(digits: list[Whole]) -> tuple[Whole, int]:
    """The numbers with these digits, and the first that has more."""
    if len(digits) == 1:
        return digits[0].astype(object), _PRIME
    half = len(digits) // 2
    (low, base), (high, rest) = _joined(digits[:half]), _joined(digits[half:])
    return low + high * base, base * rest


def _numerators(residues: Whole, modulus: int) -> Whole:
    """Of the short fractions with these residues, over a common denominator."""
    bound, common = isqrt(modulus // 2), 1
    for residue in residues:
        # Euclid's algorithm, stopped half way. After the first, little is left for it to do.
        previous, remainder, before, denominator = modulus, residue * common % modulus, 0, 1
        while remainder > bound:
            quotient, rest = divmod(previous, remainder)
            previous, remainder = remainder, rest
            before, denominator = denominator, before - quotient * denominator
        common *= abs(denominator)
    return np.asarray((residues * common + bound) % modulus - bound)
