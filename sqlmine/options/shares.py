"""Thresholds as exact fractions."""

import math
from decimal import ROUND_FLOOR, Context
from fractions import Fraction

Share = float | str | Fraction

# With this bound, a count times a denominator fits the engines' widest integer.
MAX_DENOMINATOR = 10**18


def exact(share: Share) -> Fraction:
    """Text as written (`0.07`, `7%`, `5/6`); a float as the simplest fraction that rounds to it."""
    if isinstance(share, str):
        text = share.strip()
        if abs(int(text.lower().partition("e")[2].rstrip("% ") or 0)) > 400:
            raise ValueError(f"exponent out of range: {share}")
        return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if isinstance(share, float) and not share.is_integer():
        below, above = (Fraction(math.nextafter(share, end)) for end in (-math.inf, math.inf))
        return _simplest_between((below + Fraction(share)) / 2, (Fraction(share) + above) / 2)
    return Fraction(share)


def _simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The fraction with the smallest denominator in [low, high], by continued fractions."""
    whole = math.ceil(low)
    if whole <= high:
        return Fraction(whole)
    return whole - 1 + 1 / _simplest_between(1 / (high - whole + 1), 1 / (low - whole + 1))


def storable(fraction: Fraction) -> float | str:
    """A JSON value that `exact` reads back as this fraction."""
    return float(fraction) if exact(float(fraction)) == fraction else str(fraction)


def rounded_down(fraction: Fraction, digits: int = 2) -> float:
    """A short decimal that is not above the fraction, to suggest as a threshold."""
    context = Context(prec=digits, rounding=ROUND_FLOOR)
    return float(context.divide(fraction.numerator, fraction.denominator))
