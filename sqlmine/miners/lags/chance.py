"""The chance of an item in one of an entity's active periods: by its habit, the load and the season."""

from dataclasses import dataclass

from sqlmine.engines.workspace import Workspace
from sqlmine.miners.lags.log import EventLog
from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Chances:
    habits: Sql  # entity_id, item_id, times, share, scale
    levels: Sql | None  # item_id, levels; if seasons are allowed for

    @classmethod
    def of(cls, work: Workspace, log: EventLog) -> Chances:
        consequents, visits = log.consequents(), log.visits
        habits = work.table(
            "habits", bind("miners/lags/habits", consequents=consequents, visits=visits)
        )
        if not log.is_seasonal:
            return cls(bind_text("SELECT *, share AS scale FROM habits", habits=habits), None)
        grid = {"habits": habits, "visits": visits, "pull": _pull("")}
        levels = work.table("levels", bind("miners/lags/levels", consequents=consequents, **grid))
        listed = bind("miners/lags/listed_levels", levels=levels, seasons=log.seasons)
        scaled = bind("miners/lags/scaled", levels=levels, **grid)
        return cls(work.table("habits", scaled), work.table("levels", listed))

    @property
    def tables(self) -> dict[str, Sql | None]:
        return {"habits": self.habits, "levels": self.levels}

    def in_period(self, ending: str = "") -> Sql:
        """An expression on those tables, and on the columns `load` and `season` with this ending."""
        level = Sql(f"levels[season{ending} + 1]" if self.levels else "1")
        return bind_text("scale * $pull * $level", pull=_pull(ending), level=level)


def _pull(ending: str) -> Sql:
    return expression("miners/lags/pull", load=Sql(f"load{ending}"))
