"""The kinds of result, and what makes each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlmine.engines.base import Workspace
from sqlmine.miners.association.mining import mine_rules
from sqlmine.miners.gri.mining import induce_rules
from sqlmine.miners.lags.mining import mine_lags, read_log
from sqlmine.miners.mined import Mined
from sqlmine.miners.negative.mining import mine_negatives
from sqlmine.options.mining import Inducing, Lagging, Mining, Negatives
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import read_transactions
from sqlmine.sources.records import read_examples
from sqlmine.sources.transactions import Transactions

CORE_VIEWS = ["rules", "itemsets", "rule_items", "itemset_items"]


@dataclass(frozen=True)
class Miner:
    kind: str
    suffix: str  # of a default name
    options: Callable[..., Any]
    mine: Callable[[Workspace, Transactions, Any], Mined]
    views: list[str]
    read: Callable[[Workspace, Origin, Any], Transactions] = read_transactions


APRIORI = Miner(
    "apriori",
    "",
    Mining,
    mine_rules,
    [*CORE_VIEWS, "levels", "rule_tests", "itemset_kinds", "pairs"],
)
NEGATIVE = Miner(
    "negative", "_negative", Negatives, mine_negatives, [*CORE_VIEWS, "levels", "rule_tests"]
)
GRI = Miner("gri", "_gri", Inducing, induce_rules, [*CORE_VIEWS, "conditions"], read_examples)
LAGGED = Miner("lagged", "_lagged", Lagging, mine_lags, [*CORE_VIEWS, "lags"], read_log)
MINERS = {miner.kind: miner for miner in (APRIORI, NEGATIVE, GRI, LAGGED)}
