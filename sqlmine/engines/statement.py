"""One statement, put together from named steps."""

from sqlmine.engines.workspace import Workspace
from sqlmine.sql.text import Sql


class Statement:
    def __init__(self, work: Workspace) -> None:
        self._work = work
        self._steps: list[str] = []

    def step(self, name: str, select: Sql, *, needs_size: bool = False, slots: int = 0) -> Sql:
        """A relation for later steps to read.

        A cluster can plan a join well only if it knows the size of a side, so there a step that
        `needs_size` is run at once, and becomes a table.
        """
        if needs_size and not self._work.engine.can.unsized_joins:
            table, self._steps = self._work.table(name, self.ending(select), slots=slots), []
            return table
        self._steps.append(f"{name} AS MATERIALIZED (\n{select.text}\n)")
        return Sql(name)

    def ending(self, select: Sql) -> Sql:
        steps = ",\n".join(self._steps)
        return Sql(f"WITH {steps}\n{select.text}") if steps else select
