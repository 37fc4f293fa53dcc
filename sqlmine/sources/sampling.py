"""The rows that a source is judged by."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.sources.evidence import Column
from sqlmine.sources.rows import Columns, Rows
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, as_text, identifier

SAMPLE_ROWS = 1000
SAMPLE_CELLS = 100_000
EARLY_ROWS = 100_000  # that are searched for the first ids
FIRST_IDS = 30


def sample(engine: Engine, rows: Rows, missing: list[str]) -> dict[str, Column]:
    """The first cells of the columns that hold values, or lists of them."""
    found = rows.first_rows or _first(engine, rows, rows.without_blanks(rows.relation))
    if not found:
        raise SqlmineError(f"{rows.description} holds no transactions.")
    return _columns(rows, found, missing)


def sample_by_ids(engine: Engine, rows: Rows, key: Column) -> dict[str, Column]:
    """All the early rows of its first few values. None, if its own cells already hold them all."""
    ids = list(islice(key.counts, FIRST_IDS))
    select = bind("sources/rows_of_ids", rows=rows.relation, early=EARLY_ROWS, id=key.name, ids=ids)
    count = engine.value(bind_text("SELECT count(*) FROM found", found=select))
    come_back = count > sum(key.counts[each] for each in ids)
    return _columns(rows, _first(engine, rows, select), []) if come_back else {}


def _plain(columns: Columns) -> list[str]:
    return [name for name in columns.types if not columns.is_nested(name)]


def _first(engine: Engine, rows: Rows, relation: Sql) -> list[tuple[Any, ...]]:
    """Casts are slow to plan, so those that Python can write as text stay as they are."""
    columns = rows.columns
    cells = [
        identifier(name)
        if columns.is_number(name) or columns.types[name] in ("VARCHAR", "BOOLEAN")
        else as_text(identifier(name))
        for name in _plain(columns)
    ]
    limit = min(SAMPLE_ROWS, SAMPLE_CELLS // (len(cells) + 1) + 1)
    select = "SELECT $cells FROM rows LIMIT $limit"
    return engine.rows(bind_text(select, cells=cells or 1, rows=relation, limit=limit))


def _columns(rows: Rows, found: Sequence[Sequence[Any]], missing: list[str]) -> dict[str, Column]:
    columns, sampled = rows.columns, {}
    for name, cells in zip(_plain(columns), zip(*found, strict=True), strict=False):
        texts = {
            cell: "" if cell is None or str(cell) in missing else str(cell).strip()
            for cell in set(cells)
        }
        heading = rows.headings.get(name, name)
        sampled[name] = Column(
            name, [texts[cell] for cell in cells], heading, columns.is_list(name)
        )
    return sampled
