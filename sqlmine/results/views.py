"""The views of a result, as queries over its storage tables."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlmine.results.record import Record
from sqlmine.sql import Sql, column_comments, query

PURPOSES = {
    "rules": "One row per rule, with its counts and measures",
    "itemsets": "One row per frequent itemset",
    "rule_items": "One row per item of a rule",
    "itemset_items": "One row per item of a frequent itemset",
    "levels": "One row per level of the search",
}


@dataclass(frozen=True)
class View:
    select: Sql
    purpose: str
    comments: dict[str, str]


def views_of(
    record: Record, *, in_view: bool = False, tables: Mapping[str, Sql] | None = None
) -> dict[str, View]:
    """By suffix. `tables` stand in for the stored ones."""
    details = record.details
    tables = tables or {name: record.table(name, in_view=in_view) for name in details.tables}
    item_type = Sql(details.item_type)

    def over(*names: str) -> dict[str, Sql]:
        return {name: tables[name] for name in names}

    rule_counts = query(
        "results/rule_counts",
        stride=details.stride,
        max_consequent=record.settings["max_consequent"],
        **over("rules", "itemsets", "groups"),
    )
    bindings: dict[str, dict[str, object]] = {
        "rules": {"rule_counts": rule_counts, "extras": []},
        "itemsets": {"extras": [], **over("itemsets", "groups")},
        "rule_items": {
            "stride": details.stride,
            "item_type": item_type,
            "extras": [],
            **over("rules", "itemsets", "items"),
        },
        "itemset_items": {"item_type": item_type, "extras": [], **over("itemsets", "items")},
        "levels": {**over("levels")},
    }
    return {suffix: view(suffix, PURPOSES[suffix], **bindings[suffix]) for suffix in details.views}


def view(file: str, purpose: str, /, **bindings: object) -> View:
    name = f"results/views/{file}"
    return View(query(name, **bindings), purpose, column_comments(name))
