"""Rules across time, as a kind of result."""

from dataclasses import replace

from sqlmine.engines.workspace import Workspace
from sqlmine.miners.kind import ResultKind
from sqlmine.miners.lags.events import Events, read_events
from sqlmine.miners.lags.mining import mine_lags
from sqlmine.miners.lags.options import LagOptions
from sqlmine.miners.mined import Mined
from sqlmine.sources.origins import Origin
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.views.measures import measured
from sqlmine.views.standard import CORE_VIEWS
from sqlmine.views.view import StoredResult, View


def _lags(result: StoredResult) -> Sql:
    columns = result.schema.rule_columns | {"is_repurchase": "BOOLEAN"}
    tables = {**result.tables, "rules": result.tables["lags"]}
    rules = measured(replace(result.schema, rule_columns=columns), tables)
    return bind("miners/lags/views/lags", measured=rules, extras=result.group_columns)


LAGS = View("miners/lags/views/lags", "One row per pair and lag", _lags)
COMMENTS = {
    "lag": "Steps from antecedent to consequent, where the lift peaks",
    "expected_count": LAGS.comments["expected_count"],
    "adjusted_p": LAGS.comments["adjusted_p"],
}


class Lagged(ResultKind[LagOptions, Events]):
    name_suffix = "_lagged"
    views = (*CORE_VIEWS, LAGS)
    column_comments = COMMENTS
    p_value = "adjusted_p"
    report_columns = ("lag", "expected_count")
    has_plain_rules = False

    def read(self, work: Workspace, origin: Origin, options: LagOptions) -> Events:
        return read_events(work, origin, options)

    def mine(self, work: Workspace, data: Events, options: LagOptions) -> Mined:
        return mine_lags(work, data, options)

    def curves(self, result: StoredResult, rule_ids: list[int]) -> Sql:
        return bind("miners/lags/curves", lags=LAGS.select(result), rule_ids=rule_ids)


KIND = Lagged()
