"""Induced rules, as a kind of result."""

from sqlmine.engines.workspace import Workspace
from sqlmine.miners.gri.conditions import RuleConditions
from sqlmine.miners.gri.mining import induce_rules
from sqlmine.miners.gri.options import GriOptions
from sqlmine.miners.gri.records import Records, read_records
from sqlmine.miners.kind import ResultKind
from sqlmine.miners.mined import Mined
from sqlmine.options.reading import TransactionOptions
from sqlmine.sources.origins import Origin
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.views.schema import ResultSchema
from sqlmine.views.standard import CORE_VIEWS
from sqlmine.views.view import StoredResult, View


def _conditions(result: StoredResult) -> Sql:
    return bind(
        "miners/gri/views/conditions",
        stride=result.schema.stride,
        extras=result.group_columns,
        **result.only("rules", "itemsets", "items"),
    )


COMMENTS = {"position": "The order in which covering picked the rule"}
CONDITIONS = View("miners/gri/views/conditions", "One row per condition of a rule", _conditions)


class Induced(ResultKind[GriOptions, Records]):
    name_suffix = "_gri"
    views = (*CORE_VIEWS, CONDITIONS)
    column_comments = COMMENTS
    verbs = ("evaluate", "predict", "transactions")
    negations_are_items = True

    def read(self, work: Workspace, origin: Origin, options: GriOptions) -> Records:
        return read_records(work, origin, options)

    def mine(self, work: Workspace, data: Records, options: GriOptions) -> Mined:
        return induce_rules(work, data, options)

    def default_sort(self, schema: ResultSchema) -> str:
        return "position asc" if _is_covering(schema) else "j_measure"

    def precedence(self, schema: ResultSchema, measure: str | None) -> Sql:
        if _is_covering(schema) and measure in (None, "position"):
            return Sql("-position")
        return super().precedence(schema, measure)

    def read_again(
        self,
        work: Workspace,
        result: StoredResult,
        origin: Origin,
        options: TransactionOptions,
        ancestry: Sql | None,
    ) -> Transactions:
        return RuleConditions(work, result).met_in(origin, options.reading)

    def read_kept(self, work: Workspace, result: StoredResult) -> Transactions:
        return RuleConditions(work, result).met_in_kept_records()


def _is_covering(schema: ResultSchema) -> bool:
    return "position" in schema.rule_columns


KIND = Induced()
