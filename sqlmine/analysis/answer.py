"""A table of answers that stays in the database until it is read."""

from collections import namedtuple
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlmine.engines.base import Engine, FrameLibrary
from sqlmine.errors import SqlmineError
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, identifier
from sqlmine.store.record import Record

SHOWN_ROWS = 20

Fetch = Callable[["LazyTable"], list[tuple[Any, ...]]]
P = ParamSpec("P")
R = TypeVar("R")


def _reads(
    method: Callable[Concatenate["LazyTable", P], R],
) -> Callable[Concatenate["LazyTable", P], R]:
    """The method has the connection to itself, and sees one run of the result: its latest."""

    @wraps(method)
    def reading(table: "LazyTable", /, *args: P.args, **kwargs: P.kwargs) -> R:
        with table.engine.snapshot():
            if table.renew:
                latest = table.renew()
                table = latest if table.limit is None else latest.head(table.limit)
            return method(table, *args, **kwargs)

    return reading


@dataclass(frozen=True, eq=False, repr=False)
class LazyTable:
    """Prints, iterates as named tuples, has a `len`, and converts to a data frame."""

    engine: Engine
    select: Sql
    order: list[Sql]
    noun: str = "row"
    limit: int | None = None
    shown_columns: list[str] = field(default_factory=list)  # when printed; none means all
    notes: list[str] = field(default_factory=list)  # printed below it
    # Fetches the rows for iteration, if they differ from the plain ones.
    fetch: Fetch | None = None
    rules_of: Record | None = None  # the result, if the rows are its rules
    # For rows of a result: gives the same table on the result's latest run.
    renew: Callable[[], "LazyTable"] | None = None

    @property
    @_reads
    def sql(self) -> str:
        """The query behind the table."""
        return self.engine.in_own_dialect(self.ordered())

    @cached_property
    def types(self) -> dict[str, str]:
        """The SQL type of each column."""
        return self.engine.columns(self.select)

    @property
    def columns(self) -> list[str]:
        return list(self.types)

    def df(self) -> Any:
        """As a pandas DataFrame."""
        return self._frame("pandas")

    def pl(self) -> Any:
        """As a Polars DataFrame."""
        return self._frame("polars")

    def arrow(self) -> Any:
        """As a pyarrow Table."""
        return self._frame("pyarrow")

    @_reads
    def export(self, output: str | Path, format: str | None = None, *, exact: bool = False) -> None:
        """Write every row to a file, in the format of its extension unless one is given.

        In CSV, text that a spreadsheet or a terminal would obey is made inert, unless `exact`.
        """
        from sqlmine.presentation.exports import export

        export(self, Path(output), format, exact=exact)

    def ordered(self) -> Sql:
        rows = bind_text("$select\nORDER BY $order", select=self.select, order=self.order)
        return rows if self.limit is None else Sql(f"{rows.text} LIMIT {self.limit:d}")

    def head(self, rows: int = 5) -> Self:
        """The first rows."""
        return replace(self, limit=rows if self.limit is None else min(rows, self.limit))

    def led_by(self, last: str, shown: list[str]) -> Self:
        """Ordered by its columns up to `last`, and shown with the earlier ones and some others."""
        keys = self.columns[: self.columns.index(last)]
        return replace(self, order=list(map(identifier, [*keys, last])), shown_columns=keys + shown)

    @_reads
    def values(self, columns: list[str]) -> list[tuple[Any, ...]]:
        """Some columns, as plain rows."""
        return self.engine.rows(self.only(columns))

    @_reads
    def read(self, reader: Callable[["LazyTable"], R]) -> R:
        """For a reader that runs several queries, which must agree with each other."""
        return reader(self)

    def only(self, columns: list[str]) -> Sql:
        names = [identifier(column) for column in columns]
        picked = bind_text("SELECT $names FROM rows", names=names, rows=self.select)
        return replace(self, select=picked).ordered()

    @_reads
    def _frame(self, library: FrameLibrary) -> Any:
        for needed in {library, "pandas" if library == "pandas" else "pyarrow"}:
            if find_spec(needed) is None:
                raise SqlmineError(f"This needs {needed}: pip install {needed}")
        return self.engine.frame(self.ordered(), library)

    @_reads
    def __len__(self) -> int:
        rows = self.engine.value(bind_text("SELECT count(*) FROM rows", rows=self.select))
        return int(rows if self.limit is None else min(rows, self.limit))

    @_reads
    def __iter__(self) -> Iterator[Any]:
        if self.fetch:
            names, rows = self.columns, self.fetch(self)
        else:
            names, rows = self.engine.named_rows(self.ordered())
        row_type: Any = namedtuple("Row", names, rename=True)  # type: ignore[misc]
        row_type.__name__ = self.noun.title().replace(" ", "")
        return map(row_type._make, rows)

    @_reads
    def __repr__(self) -> str:
        from sqlmine.presentation.terminal import page_text

        return page_text(self)

    @_reads
    def _repr_html_(self) -> str:
        from sqlmine.presentation.notebook import as_html

        return as_html(self)
