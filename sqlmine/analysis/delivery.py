"""Where the answer of a verb is kept."""

from dataclasses import replace

from sqlmine.analysis.answer import Answer
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.text import Sql, as_query
from sqlmine.store.catalog import Catalog
from sqlmine.store.writer import ResultWriter


def written(table: Answer, into: str) -> Answer:
    """The same rows, in the user's table."""
    stored = ResultWriter(Catalog(table.engine)).write_table(into, table.select)
    return replace(table, select=as_query(stored))


def deliver(work: Workspace, catalog: Catalog, select: Sql, into: str | None) -> Sql:
    """A query over the answer, which is in the user's table or else in a temporary one."""
    if into is None:
        return work.answer(select)
    return as_query(ResultWriter(catalog).write_table(into, select))
