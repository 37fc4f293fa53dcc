"""Writing a table to a file."""

from collections.abc import Callable
from pathlib import Path

from sqlmine.drafts import replacing
from sqlmine.presentation.formats import format_of
from sqlmine.presentation.interchange import write_borgelt, write_pmml, write_workbook
from sqlmine.results.catalog import Catalog
from sqlmine.results.lazy import LazyTable
from sqlmine.sql import Sql, fragment, identifier, query


def export(table: LazyTable, output: Path, format: str | None) -> None:
    write = WRITERS[format_of(output, format)]
    Catalog(table.engine).require_unused(output)
    with replacing(output) as draft:
        write(table, draft)


def _copy(
    table: LazyTable, path: Path, options: str, shape: Callable[[Sql], Sql] = lambda rows: rows
) -> None:
    statement = f"COPY ($select) TO $path ({options})"
    with table.engine.on_duckdb(table.ordered()) as (engine, rows):
        engine.execute(fragment(statement, select=shape(rows), path=str(path)))


def _csv(table: LazyTable, path: Path) -> None:
    _copy(table, path, "FORMAT csv, HEADER")


def _json(table: LazyTable, path: Path) -> None:
    doubles = [identifier(name) for name, type_name in table.types.items() if type_name == "DOUBLE"]

    def finite(rows: Sql) -> Sql:
        return query("presentation/json", rows=rows, doubles=doubles, any=bool(doubles))

    _copy(table, path, "FORMAT json, ARRAY true", finite)


def _parquet(table: LazyTable, path: Path) -> None:
    _copy(table, path, "FORMAT parquet")


WRITERS: dict[str, Callable[[LazyTable, Path], None]] = {
    "csv": _csv,
    "json": _json,
    "parquet": _parquet,
    "xlsx": write_workbook,
    "pmml": write_pmml,
    "borgelt": write_borgelt,
}
