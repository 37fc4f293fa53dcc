"""Association rules, as a kind of result."""

from collections.abc import Mapping
from typing import Any

from sqlmine.apriori.items import CodedItems
from sqlmine.counting.given_sets import recount_sets
from sqlmine.engines.workspace import Workspace
from sqlmine.miners.association.chance import SetJudge
from sqlmine.miners.association.figures import FIGURE_COMMENTS
from sqlmine.miners.association.mining import mine_rules
from sqlmine.miners.association.options import MineOptions
from sqlmine.miners.association.views import COMPARISON, ITEMSET_KINDS, PAIRS, best_simpler_rules
from sqlmine.miners.kind import ResultKind
from sqlmine.miners.mined import Mined
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql
from sqlmine.views.findings import findings_view
from sqlmine.views.rule_tests import rule_tests_view
from sqlmine.views.standard import CORE_VIEWS, LEVELS
from sqlmine.views.view import StoredResult


class Association(ResultKind[MineOptions, Transactions]):
    judge = SetJudge()
    views = (
        *CORE_VIEWS,
        LEVELS,
        rule_tests_view(best_simpler_rules, judge),
        findings_view(judge),
        ITEMSET_KINDS,
        PAIRS,
    )
    later_views = (COMPARISON,)
    column_comments = FIGURE_COMMENTS
    verbs = ("bundles", "compare", "evaluate", "predict", "recommend", "transactions")

    def read(self, work: Workspace, origin: Origin, options: MineOptions) -> Transactions:
        return read_transactions(work, origin, options.reading, options.dimensions)

    def mine(self, work: Workspace, data: Transactions, options: MineOptions) -> Mined:
        return mine_rules(work, data, options)

    def shareable_tables(self, result: StoredResult) -> dict[str, Sql]:
        if "expected_pairs" not in result.tables:
            return {}
        tables = result.only("expected_pairs", "itemsets")
        return {"expected_pairs": bind("miners/association/shared_expected_pairs", **tables)}

    def rule_floors(self, settings: Mapping[str, Any]) -> Mapping[str, Any]:
        return settings if settings["support_basis"] == "rule" else {}

    def more_general(self, result: StoredResult, among: Sql | None = None) -> Sql:
        return best_simpler_rules(result, among)

    def recount(self, work: Workspace, coded: CodedItems, itemsets: Sql) -> Sql:
        """The sets come with all their subsets, so the level loop can count them."""
        return recount_sets(work, coded, itemsets)


KIND = Association()
