"""The one place that quotes. Users' names and values enter SQL only as sqlglot nodes."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from sqlglot import Generator, exp

_QUERY = re.compile(r"SELECT|WITH|FROM")


@dataclass(frozen=True)
class Sql:
    """Text that is safe to place in a statement."""

    text: str


def identifier(*parts: str) -> Sql:
    return Sql(".".join(_quoted(part) for part in parts))


def folded(name: str) -> str:
    """A name as the engine compares it: only ASCII letters lose their case."""
    return name.encode(errors="surrogateescape").lower().decode(errors="surrogateescape")


def as_table(rows: Sql) -> Sql:
    """A table or a query, to stand after FROM."""
    return Sql(f"({rows.text})") if _QUERY.match(rows.text) else rows


def as_query(rows: Sql) -> Sql:
    """A table or a query, to be run."""
    return rows if _QUERY.match(rows.text) else Sql(f"SELECT * FROM {rows.text}")


def filtered(rows: Sql, conditions: list[Sql]) -> Sql:
    """The rows get no alias, as a user's condition may name their table."""
    where = " AND ".join(each.text for each in conditions)
    return Sql(f"SELECT * FROM {as_table(rows).text}" + f"\nWHERE {where}" * bool(where))


def union_all(parts: Iterable[Sql]) -> Sql:
    """The rows of all these tables and queries, whose columns are in the same order."""
    parts = list(parts)
    if len(parts) == 1:
        return as_query(parts[0])
    return Sql("\nUNION ALL\n".join(f"SELECT * FROM {as_table(each).text}" for each in parts))


def typed(columns: dict[str, str]) -> list[tuple[str, Sql]]:
    """Each column's name and type."""
    return [(name, Sql(type_name)) for name, type_name in columns.items()]


def wide_enough(largest: int) -> Sql:
    """The faster integer type, if it holds this product."""
    return Sql("BIGINT" if largest < 2**63 else "HUGEINT")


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


def as_text(value: Sql) -> Sql:
    return Sql(f"CAST({value.text} AS VARCHAR)")
