"""Association rules against chance. A rule is judged by the set of all its items."""

from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.views.chance import (
    MARGIN,
    Judge,
    Stage,
    expected_counts,
    promising_sets,
    tested,
    with_short_sets,
)
from sqlmine.views.view import StoredResult

STRONG_TIE = 0.6  # of that within a theme's first set


class SetJudge(Judge):
    legend = "Expected is by chance, allowing for basket size."

    def tests(self, result: StoredResult) -> Sql:
        sets = bind_text("SELECT * FROM itemsets WHERE size > 1", **result.only("itemsets"))
        return bind_text(
            "SELECT antecedent_id, consequent_id, tested.* FROM rules JOIN tested USING (itemset_id)",
            rules=_with_whole_sets(result, result.tables["rules"]),
            tested=_tested(result, sets, are_promising=False),
        )

    def themes(self, result: StoredResult, rules: Sql, stage: Stage) -> Sql:
        result, restating = with_short_sets(result), None
        is_records = result.settings.get("layout") == "attributes"
        if is_records and not result.settings.get("consequent"):
            tables = result.only("itemsets", "items", "groups")
            restating = bind("miners/association/chance/restating", **tables)
        return bind(
            "miners/association/chance/themes",
            tested=stage(_tested(result, stage(promising_sets(result)), are_promising=True)),
            rules=stage(_with_whole_sets(result, rules)),
            restating=restating,
            kin=result.tables.get("kin"),
            merges_items=not is_records,  # or a theme would hold values that exclude each other
            strong_tie=STRONG_TIE,
        )


def _tested(result: StoredResult, sets: Sql, *, are_promising: bool) -> Sql:
    counts = bind(
        "miners/association/chance/set_counts",
        expected=expected_counts(result, sets, are_promising=are_promising),
        repeats=_repeats(result),
        margin=MARGIN,
    )
    return tested(counts, result.tables["itemsets"])


def _repeats(result: StoredResult) -> Sql | None:
    if "repeats" in result.tables or "customers" not in result.schema.rule_columns:
        return result.tables.get("repeats")
    rules = _with_whole_sets(result, result.tables["rules"])  # of format 1
    return bind("miners/association/chance/mean_repeats", rules=rules)


def _with_whole_sets(result: StoredResult, rules: Sql) -> Sql:
    return bind("miners/association/whole_sets", rules=rules, **result.only("itemsets"))
