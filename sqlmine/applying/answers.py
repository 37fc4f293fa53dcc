"""Where the answer of a verb is kept."""

from dataclasses import replace

from sqlmine.engines.base import Workspace
from sqlmine.results.catalog import Catalog
from sqlmine.results.lazy import LazyTable
from sqlmine.results.publishing import Publisher
from sqlmine.sql import Sql, query


def written(table: LazyTable, into: str) -> LazyTable:
    """The same rows, in the user's table."""
    stored = Publisher(Catalog(table.engine)).write_table(into, table.select)
    return replace(table, select=query("results/stored", table=stored))


def deliver(work: Workspace, catalog: Catalog, select: Sql, into: str | None) -> Sql:
    """A query over the answer, which is in the user's table or else in a temporary one."""
    if into is None:
        return work.answer(select)
    return query("results/stored", table=Publisher(catalog).write_table(into, select))
