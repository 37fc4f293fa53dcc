"""Scratch tables on Spark, and the settings that suit a query over them."""

from dataclasses import dataclass
from typing import Any

from sqlmine.engines.spark.session import checkpoint, release

BROADCAST_CELLS = 5_000_000
PARTITION_ROWS = 500_000
SPREAD_ROWS = 2000  # fewer are not worth a second task
INTERPRETED_ROWS = 20_000
INTERPRETED_LISTS = 200  # a row with a list may stand for many
MOST_FACTORS = 200
MOST_SLOTS = 2**20 - 1

# Compiling a plan takes longer than interpreting it over a few rows.
INTERPRETED = {
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.codegen.wholeStage": "false",
}


@dataclass(frozen=True)
class Scratch:
    frame: Any
    rows: int
    types: dict[str, str]  # by column
    factors: int  # of Spark's estimate of its size

    @classmethod
    def of(cls, planned: Any, factors: int) -> Scratch:
        """A checkpoint inherits its plan's estimated size, a product over the tables joined. Level
        after level that number gains digits until planning stalls. A cache has its true size.
        """
        # Lines keep the source's partitions, which may each be larger than the heap.
        frame = checkpoint(planned, on_disk={"transaction_id", "item_key"} <= set(planned.columns))
        try:
            if factors > MOST_FACTORS:
                frame, factors = frame.persist(), 1
            return cls(frame, frame.count(), dict(frame.dtypes), factors)
        except BaseException:
            release(frame)
            raise

    @property
    def can_be_broadcast(self) -> bool:
        """A broadcast passes through the driver, so it is not for transactions."""
        is_small = self.rows * len(self.types) <= BROADCAST_CELLS
        return is_small and self.types.keys().isdisjoint({"transaction_id", "basket", "codes"})

    @property
    def is_tiny(self) -> bool:
        has_lists = any(each.startswith("array") for each in self.types.values())
        return self.rows <= (INTERPRETED_LISTS if has_lists else INTERPRETED_ROWS)


def settings_for(tables: list[Scratch], threads: int, *, is_spread: bool) -> dict[str, str]:
    """For a query that reads nothing else. One that spreads a table expects it to multiply."""
    partitions = max(threads, max(each.rows for each in tables) // PARTITION_ROWS)
    is_light = not is_spread and all(each.is_tiny for each in tables)
    return {"spark.sql.shuffle.partitions": str(partitions)} | (INTERPRETED if is_light else {})


def array_settings(slots: int) -> dict[str, str]:
    """An aggregate's first hash table works as an array, if it has room for every key."""
    return {
        "spark.sql.codegen.aggregate.fastHashMap.capacityBit": str(max(16, slots.bit_length())),
        "spark.sql.codegen.aggregate.map.vectorized.enable": "true",
    }
