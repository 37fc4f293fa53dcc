"""The evidence for each rule: p-values, intervals, and whether a simpler rule does as well."""

from collections.abc import Callable

from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql
from sqlmine.views.chance import Judge
from sqlmine.views.measures import main_measures, rule_counts
from sqlmine.views.view import StoredResult, View


def base_rates(result: StoredResult) -> Sql:
    """Rows of (rule_id, general_confidence), where only the base rate is more general."""
    return bind_text(
        "SELECT rule_id, consequent_count / transactions AS general_confidence FROM counts",
        counts=rule_counts(result.schema, result.tables, with_labels=False),
    )


def rule_tests_view(more_general: Callable[[StoredResult], Sql], judge: Judge) -> View:
    """`more_general` gives rows like those of `base_rates`."""

    def select(result: StoredResult) -> Sql:
        evidence = bind(
            "views/helpers/rule_evidence",
            group_columns=result.schema.group_columns,
            rules=main_measures(result.schema, result.tables),
            more_general=more_general(result),
            chance=judge.tests(result),
            levels=result.tables["levels"],
        )
        tests = bind("views/statistics/fisher", rules=evidence)
        return bind(
            "views/rule_tests",
            tests=bind("views/statistics/adjusted", tests=tests, p="fisher_p"),
            chi_square_p=expression("views/statistics/normal_tails", squared=Sql("chi_square")),
            extras=result.group_columns,
        )

    purpose = "One row per rule, with its improvement, p-values and intervals"
    return View("views/rule_tests", purpose, select)
