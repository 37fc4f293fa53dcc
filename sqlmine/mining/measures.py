"""Rules with their measures. One query serves every kind of rule, stored or not."""

from collections.abc import Mapping

from sqlmine.errors import unknown
from sqlmine.mining.findings import Form, labelled_itemsets
from sqlmine.sql import Sql, column_comments, fragment, identifier, query, typed

SIGNIFICANT = 0.05
_COLUMNS = list(column_comments("results/views/rules"))
MEASURES = ["support_count", *_COLUMNS[_COLUMNS.index("support") :]]


def rule_counts(form: Form, tables: Mapping[str, Sql]) -> Sql:
    select = "(SELECT * FROM $itemsets WHERE size <= $most)"
    small_sets = fragment(select, itemsets=tables["itemsets"], most=form.max_consequent)
    return query(
        "results/rule_counts",
        stride=form.stride,
        from_itemsets=not form.has_own_counts,
        group_columns=list(map(identifier, form.group_columns)),
        antecedents=labelled_itemsets(form, tables),
        consequents=labelled_itemsets(form, {**tables, "itemsets": small_sets}),
        rules=tables["rules"],
        groups=tables["groups"],
    )


def measured(form: Form, tables: Mapping[str, Sql]) -> Sql:
    extras = typed(form.rule_columns | form.group_columns)
    return query("results/views/rules", rule_counts=rule_counts(form, tables), extras=extras)


def check_rank_by(name: str, extras: list[str]) -> None:
    if name not in (choices := [*MEASURES, *extras]):
        raise unknown("measure", name, choices, " to rank by")
