"""The views that several kinds of result have."""

from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql, typed
from sqlmine.views.measures import measured
from sqlmine.views.schema import labelled_itemsets
from sqlmine.views.view import StoredResult, View


def _itemsets(result: StoredResult) -> Sql:
    schema = result.schema
    return bind(
        "views/itemsets",
        itemsets=labelled_itemsets(schema, result.tables),
        groups=result.tables["groups"],
        extras=typed(schema.itemset_columns | schema.group_columns),
    )


def _members(result: StoredResult) -> dict[str, object]:
    """What the two views with a row for each item are made from."""
    return {
        **result.only("itemsets", "items"),
        "groups": result.tables["groups"] if result.group_columns else None,
        "item_type": result.item_type,
        "extras": result.group_columns,
    }


def _rule_items(result: StoredResult) -> Sql:
    rules, stride = result.tables["rules"], result.schema.stride
    return bind("views/rule_items", rules=rules, stride=stride, **_members(result))


RULES = View(
    "views/rules",
    "One row per rule, with its counts and measures",
    lambda result: measured(result.schema, result.tables),
    lambda schema: schema.rule_columns | schema.group_columns,
)
ITEMSETS = View(
    "views/itemsets",
    "One row per frequent itemset",
    _itemsets,
    lambda schema: schema.itemset_columns | schema.group_columns,
)
RULE_ITEMS = View("views/rule_items", "One row per item of a rule", _rule_items)
ITEMSET_ITEMS = View(
    "views/itemset_items",
    "One row per item of a frequent itemset",
    lambda result: bind("views/itemset_items", **_members(result)),
)
LEVELS = View(
    "views/levels",
    "One row per level of the search",
    lambda result: bind("views/levels", **result.only("levels")),
    lambda schema: [],
)
CORE_VIEWS = (RULES, ITEMSETS, RULE_ITEMS, ITEMSET_ITEMS)
