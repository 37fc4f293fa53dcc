"""How messages write options and numbers."""

import re
import shlex
from collections.abc import Iterable
from contextvars import ContextVar

# Set by the command line, so that one message serves it and Python.
SPELL_AS_FLAGS: ContextVar[bool] = ContextVar("SPELL_AS_FLAGS", default=False)
TYPED_WORDS: ContextVar[tuple[str, ...]] = ContextVar("TYPED_WORDS", default=())

LISTED_NAMES = 12

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def spell(option: str, value: object = None) -> str:
    """An option as the user would type it: `min_count=5` or `--min-count 5`."""
    if isinstance(value, list) and len(value) == 1:
        [value] = value
    if not SPELL_AS_FLAGS.get():
        return option if value is None else f"{option}={value!r}"
    if value is None or value is True:
        return flag(option)
    if value is False:
        return flag(f"no_{option}")
    values = value if isinstance(value, list | tuple) else [value]
    return " ".join(f"{flag(option)} {_shell_word(str(each))}" for each in values)


def _shell_word(text: str) -> str:
    """SQL is full of single quotes, so it reads better in double ones."""
    is_plain_sql = "'" in text and set(text).isdisjoint('"$`\\!')
    return f'"{text}"' if is_plain_sql else shlex.quote(text)


def spell_all(**options: object) -> str:
    separator = " " if SPELL_AS_FLAGS.get() else ", "
    return separator.join(spell(option, value) for option, value in options.items())


def spell_again(**options: object) -> str:
    """The command that was typed, with more options. In Python, just those."""
    if not SPELL_AS_FLAGS.get():
        return spell_all(**options)
    words = list(map(_shell_word, TYPED_WORDS.get()))
    words.insert(words.index("--") if "--" in words else len(words), spell_all(**options))
    return " ".join(["sqlmine", *words])


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def printable(text: str) -> str:
    """Text with its control characters written out, so that a terminal does not obey them."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def listing(names: Iterable[str], most: int = LISTED_NAMES) -> str:
    """The first few names, and how many more there are."""
    names = list(names)
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def all_of(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
