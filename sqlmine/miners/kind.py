"""What differs between the kinds of result. Other code asks this, or whether a view is there."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any

from sqlmine.apriori.items import CodedItems
from sqlmine.counting.matching import count_by_matching
from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.miners.mined import Mined
from sqlmine.options.mining import MinerOptions
from sqlmine.options.reading import TransactionOptions
from sqlmine.sources.dataset import Dataset
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.text import Sql, identifier
from sqlmine.views.chance import Judge
from sqlmine.views.rule_tests import base_rates
from sqlmine.views.schema import KEPT, ResultSchema
from sqlmine.views.standard import CORE_VIEWS
from sqlmine.views.view import StoredResult, View


class ResultKind[KindOptions: MinerOptions, KindData: Dataset](ABC):
    """A miner overrides what does not hold for its rules."""

    # Making a result.

    name_suffix = ""  # of a default name
    views: tuple[View, ...] = CORE_VIEWS
    later_views: tuple[View, ...] = ()  # that a verb may add
    column_comments: Mapping[str, str] = {}  # of the extra columns in its schema

    @abstractmethod
    def read(self, work: Workspace, origin: Origin, options: KindOptions) -> KindData: ...

    @abstractmethod
    def mine(self, work: Workspace, data: KindData, options: KindOptions) -> Mined: ...

    def views_on(self, engine: Engine) -> list[str]:
        """The suffixes of the views that this engine can have."""
        can_share = engine.can.shared_queries
        return [view.suffix for view in self.views if can_share or not view.needs_shared_queries]

    def view(self, suffix: str) -> View:
        return next(view for view in (*self.views, *self.later_views) if view.suffix == suffix)

    def shareable_tables(self, result: StoredResult) -> dict[str, Sql]:
        """Those of its own tables that a published copy must hold only in part."""
        return {}

    # Ranking, testing and showing its rules.

    # With a judge, `findings` are themes. With a p-value, which is a column of the rules, they are the
    # significant rules. With neither, they are all the rules.
    judge: Judge | None = None
    p_value: str | None = None
    shown_measures: tuple[str, ...] = ()  # besides the usual ones
    has_plain_rules = True  # its rules say nothing that PMML cannot, such as a lag
    report_columns: tuple[str, ...] = ()  # of the rules, besides the usual ones

    def default_sort(self, schema: ResultSchema) -> str:
        return "lift"

    def rule_floors(self, settings: Mapping[str, Any]) -> Mapping[str, Any]:
        """Those of a run's `min_...` settings below which it holds no rule."""
        return {}

    def more_general(self, result: StoredResult, among: Sql | None = None) -> Sql:
        """Rows of (rule_id, general_confidence): the best confidence of any simpler rule.

        Only the rules `among` some rows of (antecedent_id, consequent_id) need be there.
        """
        return base_rates(result)

    def curves(self, result: StoredResult, rule_ids: list[int]) -> Sql | None:
        """Rows of (rule_id, lag, support_count, lift), if its rules can be drawn as lines."""
        return None

    # Applying its rules to transactions.

    verbs: Collection[str] = ()  # besides those that every result has
    consequents_are_absent = False  # a rule holds where its consequent's item is not there
    negations_are_items = False  # in transactions as `read_again` gives them

    def precedence(self, schema: ResultSchema, measure: str | None) -> Sql:
        """Where several rules match, that with the most of this wins. The user may name a measure."""
        return identifier(measure or "confidence")

    def read_again(
        self,
        work: Workspace,
        result: StoredResult,
        origin: Origin,
        options: TransactionOptions,
        ancestry: Sql | None,
    ) -> Transactions:
        """A source, as transactions of the result's items."""
        return read_transactions(work, origin, options.reading, options.dimensions, ancestry)

    def read_kept(self, work: Workspace, result: StoredResult) -> Transactions:
        """The same, from the copy of its source that the result holds."""
        kept: dict[str, Any] = {
            name.removeprefix(KEPT): table
            for name, table in result.tables.items()
            if name.startswith(KEPT)
        }
        settings = dict(result.settings)
        return Transactions(
            description=result.source, weighted="weight" in settings, settled=settings, **kept
        )

    def recount(self, work: Workspace, coded: CodedItems, itemsets: Sql) -> Sql:
        """Rows of (itemset_id, support_count), for its itemsets in other transactions."""
        return count_by_matching(work, coded, itemsets)
