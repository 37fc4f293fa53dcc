"""The rows of tables, for editors and type checkers. When a program runs, they are named tuples."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Protocol

ItemTuple = tuple[Any, ...]  # each as the source has it


class Row(Protocol):
    """A row may have more columns than are listed here, such as `group_store` or `customers`."""

    def __getattr__(self, column: str) -> Any: ...
    def __getitem__(self, place: int | slice) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...
    def _asdict(self) -> dict[str, Any]: ...


class RuleCounts(Row, Protocol):
    rule_id: int
    antecedent: ItemTuple
    consequent: ItemTuple
    support_count: int
    antecedent_count: int
    consequent_count: int
    transactions: int
    confidence: float
    lift: float


class Rule(RuleCounts, Protocol):
    antecedent_size: int
    consequent_size: int
    support: float
    antecedent_support: float
    consequent_support: float
    support_confidence: float
    added_value: float
    confidence_difference: float
    confidence_ratio: float
    j_measure: float
    leverage: float
    conviction: float | None
    certainty: float | None
    jaccard: float
    cosine: float
    kulczynski: float
    imbalance: float
    zhang: float | None
    phi: float | None
    chi_square: float | None
    odds_ratio: float | None
    information_difference: float


class Finding(Rule, Protocol):
    items: ItemTuple
    expected_count: float
    adjusted_lift: float
    excess: float
    productive_p: float


class Evaluation(RuleCounts, Protocol):
    new_support_count: int
    new_antecedent_count: int
    new_consequent_count: int
    new_transactions: int
    new_confidence: float | None
    new_lift: float | None


class Itemset(Row, Protocol):
    itemset_id: int
    items: ItemTuple
    size: int
    support_count: int
    support: float


class Bundle(Row, Protocol):
    itemset_id: int
    items: ItemTuple
    size: int
    support_count: int
    expected_count: float
    excess: float
    lift: float


class Recommendation(Row, Protocol):
    rank: int
    item: Any
    label: str
    rule_id: int
    antecedent: str
    support_count: int
    confidence: float
    lift: float


class Prediction(Row, Protocol):
    predicted: str
    actual: str | None
    is_correct: bool | None
    rule_id: int | None
    antecedent: str | None
    confidence: float | None


class Comparison(Row, Protocol):
    test_id: int
    kind: str
    antecedent: str
    consequent: str
    support_count: int
    antecedent_count: int
    rate: float
    rest_support_count: int
    rest_antecedent_count: int
    rest_rate: float | None
    ratio: float | None
    p: float
    holm_p: float
    bh_p: float


class Transaction(Row, Protocol):
    items: str


class SearchLevel(Row, Protocol):
    size: int
    joined: int
    pruned: int
    counted: int
    frequent: int
    method: str
    seconds: float


class ResultEntry(Row, Protocol):
    name: str
    schema_name: str
    kind: str
    source: str
    settings: str
    transactions: int
    rows_left_out: int
    is_materialized: bool
    mined_at: datetime
    format_version: int
