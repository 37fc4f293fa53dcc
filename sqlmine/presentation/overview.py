"""The part of a result that fits in a chart or a page."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlmine.analysis.answer import Answer
from sqlmine.engines.base import Engine
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.store.record import Record
from sqlmine.views.chance import SIGNIFICANT

MOST_RULES = 10_000
MOST_PAIRS = 30_000
MOST_CURVES = 300
COMMON_ITEMS = 15

Datum = dict[str, Any]


@dataclass(frozen=True)
class Overview:
    engine: Engine
    record: Record
    table: Answer  # the chosen rules, in order

    @cached_property
    def rules(self) -> list[Datum]:
        """The top ones. A rule is doubtful by its own p-value, or else if it is redundant."""
        figures = [
            "support_count",
            "antecedent_count",
            "support",
            "confidence",
            "consequent_support",
            "lift",
        ]
        kind = self.record.kind
        figures += [*kind.report_columns, *filter(None, [kind.p_value])]
        select = _with_redundancy(self.record, self.table.head(MOST_RULES), ["group_id", *figures])
        names = ["rule_id", "antecedent_ids", "consequent_ids", "is_doubtful", "group_id", *figures]
        rules = self._rows(select, names)
        if not self.record.schema.has_base_rates:
            for rule in rules:
                rule["consequent_support"] = rule["expected_count"] / rule["antecedent_count"]
        if kind.p_value:
            for rule in rules:
                rule["is_doubtful"] = rule.pop(kind.p_value) > SIGNIFICANT
        return rules

    @cached_property
    def items(self) -> list[Datum]:
        """Those of the rules, and the commonest of each of their groups; commonest first."""
        used = {
            item for rule in self.rules for item in rule["antecedent_ids"] + rule["consequent_ids"]
        }
        tables = {name: self.record.table(name) for name in ("items", "itemsets", "groups")}
        select = bind(
            "presentation/items",
            used=[0, *used],
            group_ids=self.group_ids,
            most=COMMON_ITEMS,
            **tables,
        )
        return self._rows(
            select, ["item_id", "group_id", "label", "negated", "support_count", "support"]
        )

    @cached_property
    def group_ids(self) -> list[int]:
        return list({rule["group_id"]: None for rule in self.rules}) or [0]

    def groups(self) -> list[tuple[int, str]]:
        """The groups with rules, largest first, each with its name."""
        columns = [(name.removeprefix("group_"), name) for name in self.record.schema.group_columns]
        select = bind(
            "presentation/groups",
            groups=self.record.table("groups"),
            columns=columns,
            ids=self.group_ids,
        )
        return self.engine.rows(select)

    def pairs(self) -> list[tuple[int, int, int, float]]:
        """The ids of two of the items, their count and their lift."""
        if "pairs" not in self.record.details.views:
            return []
        select = bind(
            "presentation/pairs",
            pairs=self.record.view("pairs"),
            itemsets=self.record.table("itemsets"),
            items=[0, *(item["item_id"] for item in self.items)],
            most=MOST_PAIRS,
        )
        return self.engine.rows(select)

    def curves(self) -> dict[int, list[Datum]]:
        """Lift by lag, for the rules that are least in doubt."""
        curves: dict[int, list[Datum]] = {}
        ids = [rule["rule_id"] for rule in sorted(self.rules, key=lambda rule: rule["is_doubtful"])]
        select = self.record.kind.curves(self.record.stored(self.engine), ids[:MOST_CURVES] or [0])
        if select is None:
            return curves
        for point in self._rows(select, ["rule_id", "lag", "support_count", "lift"]):
            curves.setdefault(point.pop("rule_id"), []).append(point)
        return curves

    def _rows(self, select: Sql, names: list[str]) -> list[Datum]:
        return [dict(zip(names, row, strict=True)) for row in self.engine.rows(select)]


def _with_redundancy(record: Record, rules: Answer, columns: list[str]) -> Sql:
    """The rules in order, each with its sides' items, whether it is redundant, and some columns."""
    tables = record.tables()
    batch = Sql("batch")
    stride = record.schema.stride
    more_general = record.kind.more_general(record.stored(rules.engine), among=batch)
    return bind(
        "presentation/with_redundancy",
        rules=rules.ordered(),
        order=rules.order,
        more_general=more_general,
        itemsets=tables["itemsets"],
        stride=stride,
        columns=columns,
    )
