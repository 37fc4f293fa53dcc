"""What a miner hands over for storing."""

from dataclasses import dataclass, field
from typing import Any

from sqlmine.sql import Sql


@dataclass
class Findings:
    tables: dict[str, Sql]  # by the name of the storage table
    itemsets: int
    rules: int
    transactions: int
    lines: int
    rows_left_out: int
    largest_consequent_id: int
    notes: list[str] = field(default_factory=list)
    chosen: dict[str, Any] = field(default_factory=dict)  # options that the miner settled
