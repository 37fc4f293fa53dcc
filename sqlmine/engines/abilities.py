"""What an engine can do. Other code asks this, and never which engine it has."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal


class _Everything:
    def __contains__(self, name: object) -> bool:
        return True


@dataclass(frozen=True)
class Abilities:
    """The defaults are those of an engine that can do it all."""

    verbs: Container[str] = _Everything()
    layouts: Container[str] = _Everything()
    kernel: Literal["local", "cluster"] = "local"  # see counting/kernels.py

    # What users can ask for.
    local_sources: bool = True  # any file or frame of this machine, and a stored copy of it
    bins: bool = True
    lists_in_text: bool = True
    nested_rows: bool = True
    scripts: bool = True  # for `explain`
    temporary_results: bool = True  # for a read-only connection

    # What queries may rely on.
    roll_back: bool = True  # it has transactions, within which no other writer shows
    recursion: bool = True  # a recursive query may hold an aggregate
    shared_queries: bool = True  # a query in WITH is planned once, however often it is read
    ordered_rows: bool = True  # a table's rows have an order, and so numbers
    unsized_joins: bool = True  # it joins well without knowing the size of either side
    quick_labels: bool = True  # a view can afford to make the labels of itemsets at each read
    scales_out: bool = False  # more cores bring more memory
