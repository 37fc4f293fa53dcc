"""Writing a table to a file."""

import re
from collections.abc import Callable
from pathlib import Path

from sqlmine.analysis.answer import Answer
from sqlmine.files.drafts import replacing
from sqlmine.messages.wording import printable
from sqlmine.presentation.formats import format_of
from sqlmine.presentation.interchange import write_borgelt, write_pmml, write_workbook
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql, as_text, identifier
from sqlmine.store.inputs import require_unused

NEVER_TEXT = ("BIGINT", "BOOLEAN", "DATE", "DECIMAL", "DOUBLE", "INTEGER", "TIMESTAMP")
# Spreadsheets in East Asia take the full-width signs too.
FORMULA = re.compile("^\\s*[-+=@\uff0d\uff0b\uff1d\uff20]\\s*\\S")


def export(table: Answer, output: Path, format: str | None, *, exact: bool) -> None:
    format = format_of(output, format)
    write = _exact_csv if exact and format == "csv" else WRITERS[format]
    require_unused(table.engine, output)
    if table.item_columns and write is _csv:
        table = table.item_columns.quoted(table)
    with replacing(output) as draft:
        write(table, draft)


def _copy(
    table: Answer, path: Path, options: str, shape: Callable[[Sql], Sql] = lambda rows: rows
) -> None:
    statement = f"COPY ($select) TO $path ({options})"
    with table.engine.on_duckdb(table.ordered()) as (engine, rows):
        engine.execute(bind_text(statement, select=shape(rows), path=str(path)))


def _exact_csv(table: Answer, path: Path) -> None:
    _copy(table, path, "FORMAT csv, HEADER")


def _csv(table: Answer, path: Path) -> None:
    """With no text that a spreadsheet would evaluate, or a terminal obey."""
    cells = []
    for name, type_name in table.types.items():
        cell = identifier(name)
        if not type_name.startswith(NEVER_TEXT) or type_name.endswith("]"):
            cell = expression("presentation/inert", text=as_text(cell), formula=FORMULA.pattern)
        heading = "'" * bool(FORMULA.match(name)) + printable(name)
        cells.append(bind_text('$cell AS "$heading"', cell=cell, heading=heading))

    def inert(rows: Sql) -> Sql:
        return bind_text("SELECT $cells FROM rows", cells=cells, rows=rows)

    _copy(table, path, "FORMAT csv, HEADER", inert)


def _json(table: Answer, path: Path) -> None:
    doubles = [name for name, type_name in table.types.items() if type_name == "DOUBLE"]

    def finite(rows: Sql) -> Sql:
        return bind("presentation/json", rows=rows, doubles=doubles)

    _copy(table, path, "FORMAT json, ARRAY true", finite)


def _parquet(table: Answer, path: Path) -> None:
    _copy(table, path, "FORMAT parquet")


WRITERS: dict[str, Callable[[Answer, Path], None]] = {
    "csv": _csv,
    "json": _json,
    "parquet": _parquet,
    "xlsx": write_workbook,
    "pmml": write_pmml,
    "borgelt": write_borgelt,
}
