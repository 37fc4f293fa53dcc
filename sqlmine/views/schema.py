"""The shape of a result's stored tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlmine.sql.binder import bind
from sqlmine.sql.text import Sql

ANY_SIZE = 10**6
KEPT = "source_"  # starts the names of the tables that hold a copy of the source


@dataclass(frozen=True)
class ResultSchema:
    """What the views must know about the stored tables. Columns are given with their types."""

    stride: int  # rule_id = antecedent_id * stride + consequent_id
    max_consequent: int = 1
    group_columns: dict[str, str] = field(default_factory=dict)
    rule_columns: dict[str, str] = field(default_factory=dict)
    itemset_columns: dict[str, str] = field(default_factory=dict)
    has_own_counts: bool = False  # the rules hold all four counts, not the itemsets
    has_base_rates: bool = (
        True  # else a rule has no consequent_count, and lift is by expected_count
    )
    has_labels: bool = True  # the itemsets hold their labels; else these are made as they are read
    # The sizes of itemsets whose supersets were all looked for.
    explored_from: int = 1
    explored_to: int = 0

    @property
    def is_fully_explored(self) -> bool:
        return self.explored_from == 1 and self.explored_to >= ANY_SIZE - 1


def stride_above(largest_consequent_id: int) -> int:
    return int(10 ** len(str(largest_consequent_id)))


def labelled_itemsets(schema: ResultSchema, tables: Mapping[str, Sql]) -> Sql:
    """The itemsets, as a relation that has their labels."""
    if schema.has_labels:
        return tables["itemsets"]
    return label_sets(tables["itemsets"], tables["items"])


def label_sets(itemsets: Sql, items: Sql) -> Sql:
    return bind("views/helpers/labelled_sets", itemsets=itemsets, items=items)
