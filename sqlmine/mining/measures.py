"""Rules with their measures. One query serves every kind of rule, stored or not."""

from collections.abc import Mapping

from sqlmine.errors import unknown
from sqlmine.mining.findings import Form, labelled_itemsets
from sqlmine.sql import Sql, column_comments, fragment, identifier, query, typed

SIGNIFICANT = 0.05
_COLUMNS = list(column_comments("results/views/rules"))
MEASURES = ["support_count", *_COLUMNS[_COLUMNS.index("support") :]]


def rule_counts(form: Form, tables: Mapping[str, Sql], *, with_labels: bool = True) -> Sql:
    select = "(SELECT * FROM $itemsets WHERE size <= $most)"
    sets = tables["itemsets"]
    small_sets = fragment(select, itemsets=sets, most=form.max_consequent)
    if with_labels:
        sets, small_sets = (
            labelled_itemsets(form, {**tables, "itemsets": each}) for each in (sets, small_sets)
        )
    return query(
        "results/rule_counts",
        stride=form.stride,
        with_labels=with_labels,
        from_itemsets=not form.has_own_counts,
        group_columns=list(map(identifier, form.group_columns)),
        antecedents=sets,
        consequents=small_sets,
        rules=tables["rules"],
        groups=tables["groups"],
    )


def main_measures(form: Form, tables: Mapping[str, Sql]) -> Sql:
    """Rules with no labels and only a few measures, which are much quicker to plan."""
    return query("results/main_measures", rule_counts=rule_counts(form, tables, with_labels=False))


def measured(form: Form, tables: Mapping[str, Sql]) -> Sql:
    return with_measures(rule_counts(form, tables), form.rule_columns | form.group_columns)


def with_measures(counts: Sql, extras: dict[str, str]) -> Sql:
    """`extras` are other columns to keep, with their types."""
    rules = query("results/main_measures", rule_counts=counts)
    return query("results/views/rules", rules=rules, extras=typed(extras))


def check_rank_by(name: str, extras: list[str]) -> None:
    if name not in (choices := [*MEASURES, *extras]):
        raise unknown("measure", name, choices, " to rank by")
