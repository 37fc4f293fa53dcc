"""Rules with their measures. One query serves every kind of rule, stored or not."""

from collections.abc import Mapping

from sqlmine.messages.mistakes import unknown
from sqlmine.sql.binder import bind, bind_text, column_comments
from sqlmine.sql.text import Sql, typed
from sqlmine.views.schema import ResultSchema, labelled_itemsets

_COLUMNS = list(column_comments("views/rules"))
MEASURES = ["support_count", *_COLUMNS[_COLUMNS.index("support") :]]


def rule_counts(
    schema: ResultSchema, tables: Mapping[str, Sql], *, with_labels: bool = True
) -> Sql:
    select = "SELECT * FROM itemsets WHERE size <= $most"
    sets = tables["itemsets"]
    small_sets = bind_text(select, itemsets=sets, most=schema.max_consequent)
    if with_labels:
        sets, small_sets = (
            labelled_itemsets(schema, {**tables, "itemsets": each}) for each in (sets, small_sets)
        )
    return bind(
        "views/helpers/rule_counts",
        stride=schema.stride,
        with_labels=with_labels,
        has_own_counts=schema.has_own_counts,
        has_base_rates=schema.has_base_rates,
        group_columns=schema.group_columns,
        antecedents=sets,
        consequents=small_sets,
        rules=tables["rules"],
        groups=tables["groups"],
    )


def main_measures(schema: ResultSchema, tables: Mapping[str, Sql]) -> Sql:
    """Rules with no labels and only a few measures, which are much quicker to plan."""
    counts = rule_counts(schema, tables, with_labels=False)
    return bind(
        "views/helpers/main_measures", rule_counts=counts, has_base_rates=schema.has_base_rates
    )


def measured(schema: ResultSchema, tables: Mapping[str, Sql]) -> Sql:
    extras = schema.rule_columns | schema.group_columns
    return with_measures(rule_counts(schema, tables), extras, has_base_rates=schema.has_base_rates)


def with_measures(counts: Sql, extras: dict[str, str], *, has_base_rates: bool = True) -> Sql:
    """`extras` are other columns to keep, with their types."""
    rules = bind("views/helpers/main_measures", rule_counts=counts, has_base_rates=has_base_rates)
    return bind("views/rules", rules=rules, extras=typed(extras))


def check_rank_by(name: str, extras: list[str]) -> None:
    if name not in (choices := [*MEASURES, *extras]):
        raise unknown("measure", name, choices, " to rank by")
