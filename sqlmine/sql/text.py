"""The one place that quotes; and the macros of the query files that binder.py does not fill in.

Such a file is SQL in DuckDB's dialect with two kinds of blank:

    $name           a table, another query or a value
    $name{piece}    the piece once for each element of a list, or once if `name` is True

In a piece, `#` stands for the element (`#1`, `#2` for the parts of a tuple), and an ending such
as `, ...` or `+ ...` gives the separator. Users' names and values enter only as sqlglot nodes.
The bound text is not parsed again: on small data that would take longer than running it.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sqlglot import Generator, exp

_QUERIES = Path(__file__).parents[1] / "queries"
_BLANK = re.compile(r"\$([a-z_]+)(?:\{([^{}]*)\})?|#(\d?)")
_SEPARATOR = re.compile(r"\s*(,|\+|\||\bAND|\bOR|\bUNION ALL)\s+\.\.\.\s*\Z")
_COMMENTED_COLUMN = re.compile(r'\bAS "?(\w+)"?,?  -- (.*)')


@dataclass(frozen=True)
class Sql:
    """Text that is safe to place in a statement."""

    text: str


def query(name: str, /, **bindings: object) -> Sql:
    """The query file `name`, bound."""
    return fragment(_template(name), **bindings)


def fragment(template: str, /, **bindings: object) -> Sql:
    """A template, bound. Every blank needs a binding and every binding a blank."""
    if mismatch := _blanks(template) ^ bindings.keys():
        raise KeyError(f"missing or unused bindings {sorted(mismatch)} for:\n{template}")
    return Sql(_fill(template, bindings))


def identifier(*parts: str) -> Sql:
    return Sql(".".join(_quoted(part) for part in parts))


def folded(name: str) -> str:
    """A name as the engine compares it: only ASCII letters lose their case."""
    return name.encode(errors="surrogateescape").lower().decode(errors="surrogateescape")


def nested(select: Sql) -> Sql:
    """A query, to stand where a table could."""
    return Sql(f"({select.text})")


def typed(columns: dict[str, str]) -> list[tuple[Sql, Sql]]:
    """Each column's name and type."""
    return [(identifier(name), Sql(type_name)) for name, type_name in columns.items()]


def wide_enough(largest: int) -> Sql:
    """The faster integer type, if it holds this product."""
    return Sql("BIGINT" if largest < 2**63 else "HUGEINT")


@cache
def column_comments(name: str) -> dict[str, str]:
    """The comments that a query file puts beside its columns."""
    return dict(_COMMENTED_COLUMN.findall(query_file(name)))


@cache
def query_file(name: str) -> str:
    return (_QUERIES / f"{name}.sql").read_text(encoding="utf-8")


@cache
def _template(name: str) -> str:
    lines = (line.partition("-- ")[0].rstrip() for line in query_file(name).splitlines())
    return "\n".join(filter(None, lines))


@cache
def _blanks(template: str) -> frozenset[str]:
    return frozenset(re.findall(r"\$([a-z_]+)", template))


def _fill(template: str, bindings: dict[str, object], element: object = None) -> str:
    def replacement(blank: re.Match[str]) -> str:
        name, piece, part = blank.groups()
        if name is None:
            return rendered(element[int(part) - 1] if part else element)  # type: ignore[index]
        if piece is None:
            return rendered(bindings[name])
        return _repeated(piece, bindings[name], bindings)

    return _BLANK.sub(replacement, template)


def _repeated(piece: str, elements: object, bindings: dict[str, object]) -> str:
    if not isinstance(elements, Iterable):
        elements = [elements] if elements else []
    separator = " "
    if ending := _SEPARATOR.search(piece):
        piece = piece[: ending.start()]
        separator = ", " if ending[1] == "," else f" {ending[1]} "
    return separator.join(_fill(piece, bindings, element) for element in elements)


def rendered(value: object) -> str:
    if isinstance(value, Sql):
        return value.text
    if type(value) is int:
        return str(value)
    if isinstance(value, list | tuple):
        return ", ".join(rendered(each) for each in value)
    if isinstance(value, float):
        return f"CAST({rendered(repr(value) if not math.isnan(value) else None)} AS DOUBLE)"
    if isinstance(value, str) and "\0" in value:
        return "(" + " || chr(0) || ".join(map(rendered, value.split("\0"))) + ")"
    return _generator().sql(exp.convert(value))


@cache
def _quoted(name: str) -> str:
    return _generator().sql(exp.to_identifier(name, quoted=True))


@cache
def _generator() -> Generator:
    """DuckDB quotes in the standard way. Making a generator takes longer than rendering a value."""
    return Generator()
