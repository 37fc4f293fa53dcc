"""Fills in a query file. The file is SQL as written, with these blanks:

    FROM lines, JOIN items   a table or a query, by the name that it is bound to
    AS TABLE rows            the same, where a whole query must stand
    $minimum                 a value or an expression; a fraction has `$share.numerator` too
    "$column"                a name, a type or a function
    '$comment'               a text, where the grammar takes no parameter
    -- for each i in places  repeats the next line, with those that are indented below it
    -- if is_grouped         keeps or drops them; so does `-- if not is_grouped`

In a repeated line, `$i` is the element. A variable of one letter also numbers names, so `item_i`
becomes `item_1`, `item_2` and so on. Tuples are taken apart by `-- for each i, j in pairs`. An ending
such as `, joined by AND` or `, joined by commas` says what goes between the repeats.

The bound text is not parsed again: on small data that would take longer than running it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from sqlmine.sql.text import Sql, as_query, as_table, identifier, rendered

_QUERIES = Path(__file__).parents[1] / "queries"
_DIRECTIVE = re.compile(
    r"-- (?:for each (?P<variables>\w+(?:, \w+)*) in|if(?P<negated> not)?) (?P<name>\w+)"
    r"(?:, joined by (?P<joint>commas|AND|OR|UNION ALL))?"
)
_TOKEN = re.compile(
    r"""
    (?P<comment> \s* --.* )
    | "\$ (?P<name> \w+ )" | '\$ (?P<text> \w+ )'
    | '(?:[^']|'')*' | "[^"]*" | DISTINCT\ FROM
    | \$ (?P<value> \w+ ) (?: \. (?P<term> numerator | denominator ) )?
    | (?P<keyword> \b(?:FROM|JOIN)\  ) (?P<table> [a-z]\w*+ ) (?![(.]) (?P<has_alias> (?=\ AS\ ) )?
    | (?<=AS\ ) TABLE\  (?P<query> \w+ )
    | (?P<word> \w+ )
    """,
    re.VERBOSE,
)
_OWN_TABLE = re.compile(r"^(?:WITH (?:RECURSIVE )?)?(\w+) AS\b", re.MULTILINE)
_COMMENTED_COLUMN = re.compile(r'\bAS "?(\w+)"?,?  -- (.*)')


@dataclass(frozen=True)
class _Blank:
    kind: Literal["value", "name", "table", "aliased table", "query", "suffix"]
    name: str
    term: str | None = None  # of a fraction


@dataclass(frozen=True)
class _Repeat:
    name: str
    variables: tuple[str, ...]  # none for a condition
    is_negated: bool
    joint: str
    body: list[_Part]


_Part = str | _Blank | _Repeat


def bind(name: str, /, **bindings: object) -> Sql:
    """The query file `name`, bound."""
    return bind_text(query_file(name), **bindings)


def expression(name: str, /, **bindings: object) -> Sql:
    """The one expression that the query file `name` selects, bound."""
    return Sql(bind(name, **bindings).text.removeprefix("SELECT").strip())


def bind_text(text: str, /, **bindings: object) -> Sql:
    """Every blank needs a binding, and every binding a blank."""
    parts, names = _compiled(text)
    if names != bindings.keys():
        missing, unused = sorted(names - bindings.keys()), sorted(bindings.keys() - names)
        raise KeyError(f"missing bindings {missing} and unused ones {unused} for:\n{text}")
    return Sql("".join(_filled(parts, bindings)).strip())


@cache
def query_file(name: str) -> str:
    return (_QUERIES / f"{name}.sql").read_text(encoding="utf-8")


@cache
def column_comments(name: str) -> dict[str, str]:
    """The comments that a query file puts beside its columns."""
    return dict(_COMMENTED_COLUMN.findall(query_file(name)))


@cache
def _compiled(text: str) -> tuple[list[_Part], set[str]]:
    parts = _parsed(text.splitlines(), (), set(_OWN_TABLE.findall(text)))
    return parts, _names(parts)


def _parsed(lines: list[str], variables: tuple[str, ...], own_tables: set[str]) -> list[_Part]:
    parts: list[_Part] = []
    while lines:
        line, *lines = lines
        if directive := _DIRECTIVE.fullmatch(line.strip()):
            own = tuple(directive["variables"].split(", ")) if directive["variables"] else ()
            joint = f"{directive['joint']} ".replace("commas", ",") if directive["joint"] else ""
            length = _length_of_piece(lines)
            body, lines = _parsed(lines[:length], variables + own, own_tables), lines[length:]
            parts.append(_Repeat(directive["name"], own, bool(directive["negated"]), joint, body))
        elif line.strip() and not line.lstrip().startswith("--"):
            parts += _tokens(f"{line}\n", variables, own_tables)
    return parts


def _length_of_piece(lines: list[str]) -> int:
    """A line, with those that are indented below it and the bracket that closes them."""
    first, *others = lines
    if _DIRECTIVE.fullmatch(first.strip()):
        return 1 + _length_of_piece(others)
    margin = first.removesuffix(first.lstrip())
    length = 1 + len(list(takewhile(lambda line: line.startswith(f"{margin} "), others)))
    return length + (first.endswith("(") and lines[length].startswith(f"{margin})"))


def _tokens(line: str, variables: tuple[str, ...], own_tables: set[str]) -> Iterator[_Part]:
    done = 0
    for token in _TOKEN.finditer(line):
        parts: list[_Part]
        stem, _, suffix = (token["word"] or token["table"] or "").rpartition("_")
        if stem and len(suffix) == 1 and suffix in variables:
            parts = [f"{token['keyword'] or ''}{stem}_", _Blank("suffix", suffix)]
        elif token["comment"]:
            parts = []
        elif token["name"]:
            parts = [_Blank("name", token["name"])]
        elif token["query"]:
            parts = [_Blank("query", token["query"])]
        elif token["value"] or token["text"]:
            parts = [_Blank("value", token["value"] or token["text"], token["term"])]
        elif token["table"] and token["table"] not in own_tables:
            has_alias = token["has_alias"] is not None
            blank = _Blank("aliased table" if has_alias else "table", token["table"])
            parts = [token["keyword"], blank]
        else:
            continue
        yield from (line[done : token.start()], *parts)
        done = token.end()
    yield line[done:]


def _names(parts: list[_Part]) -> set[str]:
    names = {part.name for part in parts if not isinstance(part, str)}
    for part in parts:
        if isinstance(part, _Repeat):
            names |= _names(part.body) - set(part.variables)
    return names


def _filled(parts: list[_Part], bindings: Mapping[str, Any]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, str):
            yield part
        elif isinstance(part, _Blank):
            yield _text(part, bindings[part.name])
        elif not part.variables:
            if bool(bindings[part.name]) != part.is_negated:
                yield from _filled(part.body, bindings)
        else:
            for place, element in enumerate(bindings[part.name]):
                values = element if part.variables[1:] else [element]
                own = dict(zip(part.variables, values, strict=True))
                yield part.joint if place else ""
                yield from _filled(part.body, {**bindings, **own})


def _text(blank: _Blank, value: object) -> str:
    match blank.kind, value:
        case "value", _:
            text = rendered(getattr(value, blank.term) if blank.term else value)
            is_negative = text.startswith("-") and not isinstance(value, list | tuple)
            return f"({text})" if is_negative else text
        case "name", str(name):
            return identifier(name).text
        case "name", Sql(text):
            return text
        case "suffix", int(number) if number >= 0:
            return f"{number:d}"
        case "aliased table", Sql() as relation:
            return as_table(relation).text
        case "query", Sql() as relation:
            return as_query(relation).text
        case "table", Sql(text) as relation:
            return as_table(relation).text + f" AS {blank.name}" * (text != blank.name)
    raise TypeError(f"{value!r} cannot stand for the {blank.kind} {blank.name!r}")
