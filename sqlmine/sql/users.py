"""Checking and searching the SQL that users write."""

import re

from sqlglot import TokenType, exp, tokenize
from sqlglot.errors import SqlglotError

from sqlmine.errors import SqlmineError
from sqlmine.files.paths import located, matching_files
from sqlmine.sql.text import Sql

_JOINED_TEXTS = re.compile(r"'\s*\|\|\s*'")
_NAME_OR_TEXT = re.compile(r"""--.*|/\*(?s:.*?)\*/|'((?:[^']|'')*)'|"([^"]*)"|\w+(?:\.\w+)+""")


def users_sql(text: str, what: str, dialect: str) -> Sql:
    """A user's query or condition, in brackets that it cannot leave."""
    try:
        tokens = tokenize(text, dialect)
    except SqlglotError:
        raise SqlmineError(f"{what} has a quote or a comment that is never closed.") from None
    while tokens and tokens[-1].token_type is TokenType.SEMICOLON:
        tokens.pop()
    if not tokens or any(token.token_type is TokenType.SEMICOLON for token in tokens):
        raise SqlmineError(f"{what} must be a single piece of SQL.")
    if not _balanced([token.token_type for token in tokens]):
        raise SqlmineError(f"The brackets in {what} do not match.")
    return Sql(f"({text[: tokens[-1].end + 1]})")


def files_named_in(text: str) -> list[str]:
    """The full names and globs, among the names and texts in some SQL, that match files here."""
    names = set()
    for token in _NAME_OR_TEXT.finditer(_JOINED_TEXTS.sub("", text)):
        name = token[token.lastindex or 0].replace("''", "'").removeprefix("file://")
        if re.search(r"\w", name):
            names |= {name, f"{name}/**"}  # DuckDB reads a folder too
    return sorted(located(name) for name in names if matching_files(name))


def name_parts(dotted: str) -> list[str]:
    """The parts of `schema.table`, or none if the text is not such a name."""
    try:
        return [part.name for part in exp.to_table(dotted).parts]
    except SqlglotError, ValueError:
        return []


def _balanced(tokens: list[TokenType]) -> bool:
    depth = 0
    for token in tokens:
        depth += (token is TokenType.L_PAREN) - (token is TokenType.R_PAREN)
        if depth < 0:
            return False
    return depth == 0
