"""Declaring an option once, for the Python API, the command line and the stored settings."""

import inspect
import numbers
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields
from fractions import Fraction
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlmine.errors import SqlmineError, unknown
from sqlmine.thresholds import MAX_DENOMINATOR, exact, storable
from sqlmine.wording import spell

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(frozen=True)
class Kind:
    """What an option holds. `check` takes a Python value or typed text, and returns it tidied."""

    metavar: str
    check: Callable[[str, Any], Any]
    repeats: bool = False


def option(kind: Kind, help: str, default: Any = None, *, positional: bool = False) -> Any:
    return field(default=default, kw_only=not positional, metadata={"kind": kind, "help": help})


@dataclass
class Options:
    """A verb's options, checked as they are set."""

    def __post_init__(self) -> None:
        for declared in fields(self):
            value = getattr(self, declared.name)
            if value is None and declared.default is not MISSING:
                value = declared.default
            if value is not None or declared.default is MISSING:
                value = declared.metadata["kind"].check(declared.name, value)
            setattr(self, declared.name, value)

    def given(self) -> dict[str, Any]:
        """The options that have a value."""
        values = {declared.name: getattr(self, declared.name) for declared in fields(self)}
        return {name: value for name, value in values.items() if value is not None}


def declared_options(options: Any) -> list[Field[Any]]:
    """The positional options, then the keywords."""
    return sorted(fields(options), key=lambda declared: bool(declared.kw_only))


def takes(
    options: Callable[P, Any],
) -> Callable[[Callable[[Any, Any], R]], Callable[Concatenate[Any, P], R]]:
    """Give a method the signature of an options class. The method receives an instance of it."""
    declared = {each.name: each for each in declared_options(options)}

    def decorate(method: Callable[[Any, Any], R]) -> Callable[Concatenate[Any, P], R]:
        def verb(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> R:
            for name in sorted(kwargs.keys() - declared.keys()):
                raise unknown("option", name, declared, f" of {method.__name__}()")
            return method(self, options(*args, **kwargs))

        own = inspect.signature(method)
        parameters = [own.parameters["self"], *inspect.signature(options).parameters.values()]
        verb.__dict__["__signature__"] = own.replace(parameters=parameters)
        verb.__name__, verb.__qualname__ = method.__name__, method.__qualname__
        helps = (f"{name}: {each.metadata['help']}" for name, each in declared.items())
        verb.__doc__ = "\n".join([inspect.getdoc(method) or "", "", *helps])
        return verb

    return decorate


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
    except (TypeError, ValueError, ArithmeticError):
        raise refused(name, value, wanted) from None
    if max(fraction.denominator, abs(fraction.numerator)) > MAX_DENOMINATOR:
        raise refused(name, value, "a number of at most 18 digits")
    return fraction


def _number(name: str, value: object) -> float | str:
    return storable(_fraction(name, value, "a number"))


def share(*, allow_zero: bool, count_option: str | None = None) -> Kind:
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

    return Kind("SHARE", check)


def whole(least: int, most: int = MAX_DENOMINATOR) -> Kind:
    def check(name: str, value: object) -> int:
        wanted = f"a whole number, {least} or more"
        fraction = _fraction(name, value, wanted)
        if fraction.denominator != 1 or fraction < least:
            raise refused(name, value, wanted)
        if fraction > most:
            raise refused(name, value, f"at most {most:,}")
        return int(fraction)

    return Kind("N", check)


def choice(*choices: str) -> Kind:
    def check(name: str, value: object) -> str:
        if value not in choices:
            raise unknown(spell(name), str(value), choices)
        return str(value)

    return Kind("|".join(choices), check)


def text(metavar: str) -> Kind:
    return Kind(metavar, _text)


def several(metavar: str) -> Kind:
    """One value or a list of them. On the command line, the flag is repeated."""

    def check(name: str, value: object) -> list[Any]:
        many = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)
        values = list(value) if many else [value]  # type: ignore[call-overload]
        if not values:
            raise refused(name, value, f"at least one {metavar.lower()}")
        return [_scalar(name, each) for each in values]

    return Kind(metavar, check, repeats=True)


def _scalar(name: str, value: object) -> str:
    """An item or a column name, as the text that the engine would give it."""
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, list | tuple | Mapping):
        raise refused(name, value, "a value or a list of values")
    return str(int(value)) if isinstance(value, numbers.Integral) else str(value)


SWITCH = Kind("", _switch)
NUMBER = Kind("NUMBER", _number)
SOURCE = Kind("SOURCE", lambda name, value: value)
