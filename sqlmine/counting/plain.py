"""Counting as the textbook does, with a join for each item. It is slow, and easy to check."""

from sqlmine.apriori.counter import Counter
from sqlmine.apriori.items import CodedItems
from sqlmine.apriori.level import Level
from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql


class Plain(Counter):
    name = "plain"
    may_imply = orders_its_joins = False

    def __init__(self, work: Workspace, coded: CodedItems, bands: Table | None) -> None:
        super().__init__(bands)
        select = "SELECT DISTINCT * FROM lines"
        self._lines = work.table("lines", bind_text(select, lines=coded.lines()))

    def item_counts(self) -> Sql:
        select = "SELECT code, sum(weight) AS support_count FROM lines GROUP BY code"
        return bind_text(select, lines=self._lines)

    def counts(self, candidates: Sql, level: Level, minimum: int) -> Sql:
        return bind(
            "apriori/6_counted",
            candidates=candidates,
            frequent=level.frequent,
            lines=self._lines,
            places=level.places,
            minimum=minimum,
        )
