"""Errors for a name that does not exist, or a library that is not installed."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import listing


def unknown(
    kind: str, name: str, known: Iterable[str], where: str = "", *, choices: bool = True
) -> SqlmineError:
    """The error for a name that does not exist, with the nearest one or else the choices."""
    by_folded = {each.casefold(): each for each in known}
    message = f"There is no {kind} {name!r}{where}."
    parts = [part.strip() for part in name.split(",")]
    if len(parts) > 1 and all(part.casefold() in by_folded for part in parts):
        message += " To give several, repeat the flag, or use a list in Python."
    elif nearest := get_close_matches(name.casefold(), by_folded, n=1):
        message += f" Did you mean {by_folded[nearest[0]]!r}?"
    elif by_folded and choices:
        message += f" Choose from: {listing(by_folded.values())}."
    return SqlmineError(message)


def known_spelling(kind: str, name: str, known: list[str], where: str = "") -> str:
    """The known name that is meant: itself, or the only one that differs just in letter case."""
    alike = (
        [name] if name in known else [each for each in known if each.casefold() == name.casefold()]
    )
    if len(alike) != 1:
        raise unknown(kind, name, known, where)
    return alike[0]


def optional(module: str, extra: str | None = None) -> Any:
    """A module that only some features need. `extra` is the one of ours that brings it."""
    try:
        return import_module(module)
    except ImportError:
        if extra is None:
            raise SqlmineError(f"This needs {module}: pip install {module}") from None
        raise SqlmineError(
            f"This needs {module}. Install sqlmine with its `{extra}` extra: in a checkout, "
            f'pip install ".[{extra}]"'
        ) from None
