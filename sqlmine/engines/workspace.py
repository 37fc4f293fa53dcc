"""The scratch tables of one verb."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cached_property
from typing import Any, Self

from sqlmine.engines.base import Engine, Table
from sqlmine.engines.objects import Objects, inserting
from sqlmine.sql.text import Sql, as_query


class Workspace:
    """The scratch tables of one verb, dropped when it ends, and the script that made them."""

    def __init__(self, engine: Engine, report: Callable[[str], None] = lambda step: None) -> None:
        self.engine = engine
        self.script: list[Sql] = []
        self.report = report
        self._prefix = f"_sqlmine_{secrets.token_hex(3)}"
        self._made = 0
        self._alive: list[Table] = []
        self._held = ExitStack()

    @cached_property
    def objects(self) -> Objects:
        """The database's tables and views, looked up once."""
        return self.engine.objects()

    def table(self, name: str, select: Sql, *, slots: int = 0, as_written: bool = False) -> Table:
        self._made += 1
        unique_name = f"{self._prefix}_{self._made}_{name}"
        table, statements = self.engine.create_scratch(unique_name, select, slots, as_written)
        self._alive.append(table)
        self.script += statements
        return table

    def table_in_parts(self, name: str, selects: list[Sql]) -> Table:
        """One statement for each query. In a union, all would take their memory at once."""
        table = self.table(name, selects[0])
        inserts = [inserting(table, each) for each in selects[1:]]
        whole = Table(table.text, table.rows + sum(map(self.engine.value, inserts)))
        self._alive[-1] = whole
        self.script += inserts
        return whole

    @contextmanager
    def scripted_settings(self) -> Iterator[None]:
        start, end = self.engine.script_settings()
        self.script += start
        yield
        self.script += end

    def hold[Held](self, resource: AbstractContextManager[Held]) -> Held:
        """Keep it open until the verb ends."""
        return self._held.enter_context(resource)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For work that leaves nothing behind: no tables, and no trace in the script."""
        statements, tables = len(self.script), list(self._alive)
        yield
        self.release(*(table for table in self._alive if table not in tables))
        del self.script[statements:]

    def answer(self, select: Sql) -> Sql:
        """A query over a table that outlives the workspace, for as long as the query is in use."""
        table = self.table("answer", select)
        self._alive.remove(table)
        rows = as_query(table)
        self.engine.keep_while_used(table, rows)
        return rows

    def release(self, *relations: Sql | None) -> None:
        """Free those of the relations that are scratch tables."""
        tables = [table for table in self._alive if table in relations]
        self.engine.drop_scratch(tables)
        self._alive = [table for table in self._alive if table not in tables]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self.release(*self._alive)
        self._held.__exit__(*error)


@contextmanager
def open_workspace(
    engine: Engine, report: Callable[[str], None] = lambda step: None
) -> Iterator[Workspace]:
    """With the engine tuned for large queries. `report` is told of each step."""
    with engine.session():
        engine.drop_unused_answers()
        with engine.tuned(), Workspace(engine, report) as work:
            yield work
