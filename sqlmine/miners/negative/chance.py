"""Negative rules against chance."""

from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.views.chance import MARGIN, Judge, Stage, tested
from sqlmine.views.measures import rule_counts
from sqlmine.views.view import StoredResult

MOST_PER_ITEM = 3  # findings
MEETING_COLUMNS = {"meetings": "BIGINT", "expected_meetings": "DOUBLE"}
MEETING_COMMENTS = {
    "meetings": "Transactions with both items",
    "expected_meetings": "The meetings that chance predicts",
}


class AvoidanceJudge(Judge):
    shown = ("meetings", "expected_meetings")
    legend = f"Expected allows for basket size. An item shows at most {MOST_PER_ITEM} times."

    def tests(self, result: StoredResult) -> Sql:
        return _tested(result, result.tables["rules"])

    def themes(self, result: StoredResult, rules: Sql, stage: Stage) -> Sql:
        return bind(
            "miners/negative/themes",
            tested=stage(_tested(result, rules)),
            items=result.tables["items"],
            most=MOST_PER_ITEM,
        )


def _tested(result: StoredResult, rules: Sql) -> Sql:
    counts = bind(
        "miners/negative/counts",
        rule_counts=rule_counts(
            result.schema, {**result.tables, "rules": rules}, with_labels=False
        ),
        has_meetings="meetings" in result.schema.rule_columns,  # format 1 has not
        margin=MARGIN,
    )
    return tested(counts, result.tables["itemsets"])
