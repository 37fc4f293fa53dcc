"""Negative rules, as a kind of result."""

from sqlmine.engines.workspace import Workspace
from sqlmine.miners.kind import ResultKind
from sqlmine.miners.mined import Mined
from sqlmine.miners.negative.chance import MEETING_COMMENTS, AvoidanceJudge
from sqlmine.miners.negative.mining import mine_negatives
from sqlmine.miners.negative.options import NegativeOptions
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sources.transactions import Transactions
from sqlmine.views.findings import findings_view
from sqlmine.views.rule_tests import base_rates, rule_tests_view
from sqlmine.views.schema import ResultSchema
from sqlmine.views.standard import CORE_VIEWS, LEVELS


class Negative(ResultKind[NegativeOptions, Transactions]):
    name_suffix = "_negative"
    judge = AvoidanceJudge()
    views = (*CORE_VIEWS, LEVELS, rule_tests_view(base_rates, judge), findings_view(judge))
    column_comments = MEETING_COMMENTS
    verbs = ("transactions",)
    consequents_are_absent = True

    def read(self, work: Workspace, origin: Origin, options: NegativeOptions) -> Transactions:
        return read_transactions(work, origin, options.reading, options.dimensions)

    def mine(self, work: Workspace, data: Transactions, options: NegativeOptions) -> Mined:
        return mine_negatives(work, data, options)

    def default_sort(self, schema: ResultSchema) -> str:
        """Lift is near 1 however strong such a rule is."""
        return "leverage"


KIND = Negative()
