"""The views that only association rules have."""

from dataclasses import replace

from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.views.chance import dealt_counts, rounded
from sqlmine.views.measures import main_measures
from sqlmine.views.view import StoredResult, View


def best_simpler_rules(result: StoredResult, among: Sql | None = None) -> Sql:
    """Rows of (rule_id, general_confidence), for all the rules or for those `among` some."""
    engine, itemsets = result.engine, result.tables["itemsets"]

    def above(height: int) -> Sql:
        own = {"climb": Sql(f"climb_{height}"), "steps": Sql("steps")}
        return bind("miners/association/climb_step", itemsets=itemsets, **own)

    tallest = 1
    if not engine.can.recursion:
        tallest = engine.value(bind_text("SELECT max(size) FROM sets", sets=itemsets)) or 1
    rules = among or result.tables["rules"]
    return bind(
        "miners/association/more_general",
        first_step=bind(
            "miners/association/climb_start", rules=rules, **result.only("itemsets", "groups")
        ),
        recursive_step=above(1) if engine.can.recursion else None,
        written_out=[(height + 1, above(height)) for height in range(1, tallest)],
        stride=result.schema.stride,
        **result.only("itemsets", "items"),
    )


def _itemset_kinds(result: StoredResult) -> Sql:
    return bind(
        "miners/association/views/itemset_kinds",
        explored_from=result.schema.explored_from,
        explored_to=result.schema.explored_to,
        extras=result.group_columns,
        **result.only("itemsets", "items", "groups"),
    )


def _pairs(result: StoredResult) -> Sql:
    tables = result.tables
    select = "SELECT * FROM itemsets WHERE size = 2 AND is_published"
    pairs = bind_text(select, itemsets=tables["itemsets"])
    dealt = dealt_counts(tables, pairs, longest=2)
    if "expected_pairs" in tables:  # format 1 kept these, if asked to
        select = "SELECT itemset_id, expected_count AS dealt FROM pairs"
        dealt = bind_text(select, pairs=tables["expected_pairs"])
    as_rules = bind(
        "miners/association/pair_rules", pairs=pairs, dealt_counts=dealt, rounded=rounded("dealt")
    )
    schema = replace(result.schema, max_consequent=1)
    return bind(
        "miners/association/views/pairs",
        measured=main_measures(schema, {**tables, "rules": as_rules}),
        items=tables["items"],
        item_type=result.item_type,
        extras=result.group_columns,
    )


def _comparison(result: StoredResult) -> Sql:
    tables = result.only("comparison", "groups")
    return bind("miners/association/views/comparison", extras=result.group_columns, **tables)


ITEMSET_KINDS = View(
    "miners/association/views/itemset_kinds",
    "One row per frequent itemset: closed, maximal, generator",
    _itemset_kinds,
)
PAIRS = View("miners/association/views/pairs", "One row per unordered frequent pair", _pairs)
COMPARISON = View(
    "miners/association/views/comparison",
    "One row per item or rule and group: its rate there against the rest",
    _comparison,
)
