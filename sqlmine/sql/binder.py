"""Fills in a query file. The file is SQL as written, with four kinds of blank:

    FROM lines, JOIN items   a table, by the name that it is bound to
    $minimum                 a value, or an expression
    CAST(x AS word_type)     a type, whose name ends in `_type`
    -- for each i in places  repeats the next line, with those that are indented below it

In a repeated line, `$i` is the element, and `item_i` becomes `item_1`, `item_2` and so on. Tuples
are taken apart by `-- for each i, j in pairs`. `-- if name` and `-- if not name` keep or drop a line.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Any, Literal

from sqlmine.sql.text import Sql, query_file, rendered

_DIRECTIVE = re.compile(r"-- (?:for each (\w+(?:, \w+)*) in|if( not)?) (\w+)")
_TOKEN = re.compile(
    r"""
    (?P<comment> \s* --.* )
    | '(?:[^']|'')*' | "[^"]*" | DISTINCT\ FROM
    | \$ (?P<value> \w+ )
    | (?P<keyword> \b(?:FROM|JOIN)\  ) (?P<table> [a-z]\w*+ ) (?![(.]) (?P<has_alias> (?=\ AS\ ) )?
    | (?<=\bAS\ ) (?P<type> \w+_type ) (?=\))
    | (?P<word> \w+ )
    """,
    re.VERBOSE,
)
_OWN_TABLE = re.compile(r"^(?:WITH )?(\w+) AS\b", re.MULTILINE)
_SELECT = re.compile(r"SELECT|WITH|FROM")


@dataclass(frozen=True)
class _Blank:
    kind: Literal["value", "type", "table", "aliased table", "suffix"]
    name: str


@dataclass(frozen=True)
class _Repeat:
    name: str
    variables: tuple[str, ...]  # none for a condition
    is_negated: bool
    body: "list[_Part]"


_Part = str | _Blank | _Repeat


def bind(name: str, /, **bindings: object) -> Sql:
    """The query file `name`, bound."""
    return bind_text(query_file(name), **bindings)


def bind_text(text: str, /, **bindings: object) -> Sql:
    """Every blank needs a binding, and every binding a blank."""
    parts, names = _compiled(text)
    if names != bindings.keys():
        missing, unused = sorted(names - bindings.keys()), sorted(bindings.keys() - names)
        raise KeyError(f"missing bindings {missing} and unused ones {unused} for:\n{text}")
    return Sql("".join(_filled(parts, bindings)).strip())


def union_all(selects: Iterable[Sql]) -> Sql:
    """The rows of all these tables and queries, whose columns are in the same order."""
    selects = list(selects)
    if len(selects) == 1 and _SELECT.match(selects[0].text):
        return selects[0]
    return Sql("\nUNION ALL\n".join(f"SELECT * FROM {_as_table(each)}" for each in selects))


@cache
def _compiled(text: str) -> tuple[list[_Part], set[str]]:
    parts = _parsed(text.splitlines(), (), set(_OWN_TABLE.findall(text)))
    return parts, _names(parts)


def _parsed(lines: list[str], variables: tuple[str, ...], own_tables: set[str]) -> list[_Part]:
    parts: list[_Part] = []
    while lines:
        line, *lines = lines
        if directive := _DIRECTIVE.fullmatch(line.strip()):
            own = tuple(directive[1].split(", ")) if directive[1] else ()
            length = _length_of_piece(lines)
            body, lines = _parsed(lines[:length], variables + own, own_tables), lines[length:]
            parts.append(_Repeat(directive[3], own, bool(directive[2]), body))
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
        stem, _, suffix = (token["word"] or "").rpartition("_")
        parts: list[_Part]
        if token["comment"]:
            parts = []
        elif token["value"] or token["type"]:
            parts = [_Blank("type" if token["type"] else "value", token["value"] or token["type"])]
        elif token["table"] and token["table"] not in own_tables:
            has_alias = token["has_alias"] is not None
            parts = [
                token["keyword"],
                _Blank("aliased table" if has_alias else "table", token["table"]),
            ]
        elif stem and suffix in variables:
            parts = [f"{stem}_", _Blank("suffix", suffix)]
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
            for element in bindings[part.name]:
                values = element if part.variables[1:] else [element]
                own = dict(zip(part.variables, values, strict=True))
                yield from _filled(part.body, {**bindings, **own})


def _text(blank: _Blank, value: object) -> str:
    if blank.kind == "value":
        text = rendered(value)
        return f"({text})" if text.startswith("-") and not isinstance(value, list | tuple) else text
    if blank.kind == "suffix" and type(value) is int and value >= 0:
        return str(value)
    if blank.kind == "suffix" or not isinstance(value, Sql):
        raise TypeError(f"{value!r} cannot stand for the {blank.kind} {blank.name!r}")
    if blank.kind == "type":
        return value.text
    needs_alias = blank.kind == "table" and value.text != blank.name
    return _as_table(value) + f" AS {blank.name}" * needs_alias


def _as_table(relation: Sql) -> str:
    return f"({relation.text})" if _SELECT.match(relation.text) else relation.text
