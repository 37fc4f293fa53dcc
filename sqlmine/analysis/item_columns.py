"""The columns that list the items of a set, for those who need the items one by one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

NEEDS_QUOTES = '^"|, '


@dataclass(frozen=True)
class StoredSets:
    tables: Mapping[str, Sql]
    ids: dict[str, str]  # by column: an expression for its itemset id

    def fetch(self, table: Answer) -> list[tuple[Any, ...]]:
        engine = table.engine
        all_items = bind_text(
            "SELECT item_id, item, negated FROM items", items=self.tables["items"]
        )
        items = {
            key: f"not {item}" if negated else item for key, item, negated in engine.rows(all_items)
        }
        item_of = items.__getitem__
        select = bind(
            "analysis/with_items",
            chosen=table.select if table.limit is None else table.ordered(),
            sets=list(enumerate(map(Sql, self.ids.values()))),
            itemsets=self.tables["itemsets"],
            order=table.order,
        )
        width, places = len(table.columns), list(map(table.columns.index, self.ids))

        def with_tuples(row: tuple[Any, ...]) -> tuple[Any, ...]:
            cells = list(row[:width])
            for place, ids in zip(places, row[width:], strict=True):
                cells[place] = tuple(map(item_of, ids))
            return tuple(cells)

        return list(map(with_tuples, engine.rows(select)))

    def quoted(self, table: Answer) -> Answer:
        items = self.tables["items"]
        odd = "SELECT 1 FROM items WHERE regexp_matches(label, $odd) LIMIT 1"
        if not table.engine.rows(bind_text(odd, items=items, odd=NEEDS_QUOTES)):
            return table
        labels = bind(
            "analysis/quoted_labels",
            items=items,
            itemsets=self.tables["itemsets"],
            odd=NEEDS_QUOTES,
        )
        select = bind(
            "analysis/with_labels",
            chosen=table.select if table.limit is None else table.ordered(),
            labels=labels,
            sets=[(place, name, Sql(id)) for place, (name, id) in enumerate(self.ids.items())],
        )
        return replace(table, select=select)


def rule_sides(stride: int, tables: Mapping[str, Sql]) -> StoredSets:
    return StoredSets(
        tables, {"antecedent": f"rule_id // {stride}", "consequent": f"rule_id % {stride}"}
    )
