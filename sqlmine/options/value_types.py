"""The types of value that options hold, and how each is checked."""

import math
import numbers
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any, Literal, get_args

from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import unknown
from sqlmine.messages.wording import spell
from sqlmine.options.shares import MAX_DENOMINATOR, Share, exact, storable

EVERY_COLUMN = "*"
MOST_BINS = 1000


@dataclass(frozen=True)
class ValueType:
    """What an option holds. `check` takes a Python value or typed text, and returns it tidied."""

    metavar: str
    accepts: Any  # what a Python caller may pass, as an annotation
    check: Callable[[str, Any], Any]
    repeats: bool = False
    has_negation: bool = False  # it may be False, which is typed as --no-...


def refused(name: str, value: object, wanted: str) -> SqlmineError:
    return SqlmineError(f"{spell(name)} must be {wanted}, not {value!r}.")


def _text(name: str, value: object) -> str:
    if not isinstance(value, str) or not value or "\0" in value:
        raise refused(name, value, "some text")
    return value


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise refused(name, value, "True or False")
    return value


def _fraction(name: str, value: Any, wanted: str) -> Fraction:
    try:
        if isinstance(value, bool):
            raise TypeError
        fraction = exact(value if isinstance(value, float | Fraction) else str(value))
    except TypeError, ValueError, ArithmeticError:
        raise refused(name, value, wanted) from None
    if max(fraction.denominator, abs(fraction.numerator)) > MAX_DENOMINATOR:
        raise refused(name, value, "a number of at most 18 digits")
    return fraction


def _number(name: str, value: object) -> float | str:
    return storable(_fraction(name, value, "a number"))


def share(*, allow_zero: bool, count_option: str | None = None) -> ValueType:
    """A fraction of the transactions. `count_option` is the one to offer for a number above 1."""

    def check(name: str, value: object) -> float | str:
        wanted = f"{'from 0 to' if allow_zero else 'above 0 and at most'} 1 (or 100%)"
        fraction = _fraction(name, value, f"a number {wanted}")
        if 0 < fraction <= 1 or (allow_zero and fraction == 0):
            return storable(fraction)
        guesses = []
        if 1 < fraction <= 100:
            guesses.append(spell(name, f"{float(fraction):g}%"))
        if count_option and fraction > 1 and fraction.denominator == 1:
            guesses.append(spell(count_option, int(fraction)))
        advice = f" Did you mean {' or '.join(guesses)}?" if guesses else ""
        raise SqlmineError(f"{spell(name)} must be {wanted}, not {value}.{advice}")

    return ValueType("SHARE", Share, check)


def whole(least: int, most: int = MAX_DENOMINATOR) -> ValueType:
    def check(name: str, value: object) -> int:
        wanted = f"a whole number, {least} or more"
        fraction = _fraction(name, value, wanted)
        if fraction.denominator != 1 or fraction < least:
            raise refused(name, value, wanted)
        if fraction > most:
            raise refused(name, value, f"at most {most:,}")
        return int(fraction)

    return ValueType("N", int, check)


def choice(literal: Any) -> ValueType:
    """One of the values of a `Literal`."""
    choices = get_args(literal)

    def check(name: str, value: object) -> str:
        if value not in choices:
            raise unknown(spell(name), str(value), choices)
        return str(value)

    return ValueType("|".join(choices), literal, check)


def text(metavar: str) -> ValueType:
    return ValueType(metavar, str, _text)


def several(metavar: str, element: Any) -> ValueType:
    """One value or a list of them. On the command line, the flag is repeated."""

    def check(name: str, value: object) -> list[Any]:
        many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
        values = list(value) if many else [value]  # type: ignore[call-overload]
        if not values:
            raise refused(name, value, f"at least one {metavar.lower()}")
        return [_scalar(name, each) for each in values]

    return ValueType(metavar, element | Iterable[element], check, repeats=True)


def _scalar(name: str, value: object) -> str:
    """An item or a column name, as the text that the engine would give it."""
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, list | tuple | Mapping):
        raise refused(name, value, "a value or a list of values")
    return str(int(value)) if isinstance(value, numbers.Integral) else str(value)


def _character(name: str, value: object) -> str:
    text = _text(name, value)
    return {"tab": "\t", "\\t": "\t", "space": " "}.get(text, text)


def _lookup(name: str, value: Any) -> object:
    """A file is named in full, so that a refresh finds it from any folder."""
    is_file = isinstance(value, PathLike) or (
        isinstance(value, str) and "." in value and Path(value).is_file()
    )
    return str(Path(value).absolute()) if is_file else value


def _label(name: str, value: Any) -> object:
    if not isinstance(value, list | tuple):
        return _lookup(name, value)
    return _lookup(name, value[0]) if len(value) == 1 else COLUMNS.check(name, value)


def _bins(name: str, value: Any) -> dict[str, int | list[float]]:
    """By column: a number of bins, or the cut points."""
    if isinstance(value, str) or (isinstance(value, list) and value and isinstance(value[0], str)):
        typed = [each.rpartition("=") for each in ([value] if isinstance(value, str) else value)]
        value = {
            column or EVERY_COLUMN: plan if plan.isdigit() else [c for c in plan.split(",") if c]
            for column, _, plan in typed
        }
    plans = value if isinstance(value, Mapping) else {EVERY_COLUMN: value}
    return {str(column): _plan(name, plan) for column, plan in plans.items()}


def _plan(name: str, plan: Any) -> int | list[float]:
    if isinstance(plan, str | numbers.Number):
        return int(whole(2, MOST_BINS).check(name, plan))
    try:
        cuts = sorted(map(float, plan))
    except TypeError, ValueError:
        cuts = [math.nan]
    if not all(map(math.isfinite, cuts)) or len(cuts) > 2 * MOST_BINS:
        raise refused(name, plan, "a number of bins or a list of cut points")
    return cuts


BINS = ValueType(
    "BINS", int | str | Sequence[float] | Mapping[str, int | Sequence[float]], _bins, repeats=True
)
CHARACTER = ValueType("CHARACTER", str, _character)
LOOKUP = ValueType("SOURCE", Any, _lookup)
LABEL = ValueType("COLUMN|SOURCE", Any, _label, repeats=True)
COLUMN_OR_NONE = ValueType(
    "COLUMN",
    str | Literal[False],
    lambda name, value: value is not False and _text(name, value),
    has_negation=True,
)
PATH = ValueType(
    "FILE",
    str | PathLike[str],
    lambda name, value: Path(value if isinstance(value, PathLike) else _text(name, value)),
)
SCALAR = ValueType("VALUE", str | float, _scalar)
SWITCH = ValueType("", bool, _switch)
NUMBER = ValueType("NUMBER", Share, _number)
SOURCE = ValueType("SOURCE", Any, lambda name, value: value)
COLUMNS = several("COLUMN", str)
ITEMS = several("ITEM", str | float | date)
SUPPORT = share(allow_zero=False, count_option="min_count")
CONFIDENCE = share(allow_zero=True)
