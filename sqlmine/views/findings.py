"""The findings: one row for each theme, with its leading rule."""

from dataclasses import replace

from sqlmine.sql.binder import bind, column_comments
from sqlmine.sql.text import Sql
from sqlmine.views.chance import Judge, unstaged, with_short_sets
from sqlmine.views.measures import measured
from sqlmine.views.schema import ResultSchema
from sqlmine.views.standard import RULES
from sqlmine.views.view import StoredResult, View

THEME_COLUMNS = dict.fromkeys(column_comments("views/findings"), "DOUBLE") | {"items": "VARCHAR"}


def findings_view(judge: Judge) -> View:
    return View(
        "views/findings",
        "One row per theme that beats chance, with its leading rule",
        lambda result: findings_of(result, judge.themes(result, result.tables["rules"], unstaged)),
        lambda schema: _figures(schema) | schema.group_columns,
        needs_shared_queries=True,
        extends=RULES,
    )


def findings_of(result: StoredResult, themes: Sql) -> Sql:
    result, figures = with_short_sets(result), _figures(result.schema)
    leading = bind(
        "views/findings",
        themes=themes,
        has_values="excess_value" in figures,
        **result.only("rules", "items"),
    )
    schema = replace(result.schema, rule_columns=THEME_COLUMNS | figures)
    return measured(schema, {**result.tables, "rules": leading})


def _figures(schema: ResultSchema) -> dict[str, str]:
    worth = {"excess_value": "DOUBLE"} if "item_value" in schema.rule_columns else {}
    return schema.rule_columns | worth
