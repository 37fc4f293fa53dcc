"""The rows that a source is judged by."""

from collections.abc import Sequence
from itertools import islice

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.sources.evidence import Column
from sqlmine.sources.rows import Rows
from sqlmine.sql.binder import bind

SAMPLE_ROWS = 1000
SAMPLE_CELLS = 100_000
EARLY_ROWS = 100_000  # that are searched for the first ids
FIRST_IDS = 30


def sample(engine: Engine, rows: Rows, missing: list[str]) -> dict[str, Column]:
    """The first cells of the columns that hold values, or lists of them."""
    plain = _plain(rows)
    limit = min(SAMPLE_ROWS, SAMPLE_CELLS // (len(plain) + 1) + 1)
    filled = rows.without_blanks(rows.relation)
    found = rows.first_rows or engine.rows(
        bind("sources/sample", columns=plain, rows=filled, limit=limit)
    )
    if not found:
        raise SqlmineError(f"{rows.description} holds no transactions.")
    return _columns(rows, found, missing)


def sample_by_ids(engine: Engine, rows: Rows, key: Column) -> dict[str, Column]:
    """The rows of its first few values, with those that come much later."""
    select = bind(
        "sources/rows_of_ids",
        columns=_plain(rows),
        rows=rows.relation,
        early=EARLY_ROWS,
        id=key.name,
        ids=list(islice(key.counts, FIRST_IDS)),
        limit=SAMPLE_ROWS,
    )
    return _columns(rows, engine.rows(select), [])


def _plain(rows: Rows) -> list[str]:
    columns = rows.columns
    return [name for name in columns.types if not columns.is_nested(name)]


def _columns(rows: Rows, found: Sequence[Sequence[str]], missing: list[str]) -> dict[str, Column]:
    blank, columns = {None, *missing}, rows.columns
    return {
        name: Column(
            name,
            ["" if cell in blank else cell.strip() for cell in cells],
            rows.headings.get(name, name),
            columns.is_list(name),
        )
        for name, cells in zip(_plain(rows), zip(*found, strict=True), strict=False)
    }
