"""The miners. Each has a folder, with its options in `options.py` and its `KIND` in `kind.py`."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from sqlmine.errors import SqlmineError
from sqlmine.miners.association.options import MineOptions
from sqlmine.miners.gri.options import GriOptions
from sqlmine.miners.lags.options import LagOptions
from sqlmine.miners.negative.options import NegativeOptions
from sqlmine.options.mining import MinerOptions
lazy from sqlmine.miners.kind import ResultKind


@dataclass(frozen=True)
class Miner:
    verb: str  # a method of `Database`, and a command
    kind_name: str  # as it is stored
    options: type[MinerOptions]

    @property
    def description(self) -> str:
        return self.options.__doc__ or ""

    @property
    def kind(self) -> ResultKind[Any, Any]:
        """Loaded on first use, so that `--help` loads no miner, and a run only its own."""
        folder = self.options.__module__.removesuffix(".options")
        kind: ResultKind[Any, Any] = import_module(f"{folder}.kind").KIND
        return kind


MINERS = (
    Miner("mine", "apriori", MineOptions),
    Miner("negatives", "negative", NegativeOptions),
    Miner("gri", "gri", GriOptions),
    Miner("lags", "lagged", LagOptions),
)


def miner_of(kind_name: str) -> Miner:
    for miner in MINERS:
        if miner.kind_name == kind_name:
            return miner
    raise SqlmineError(f"A result of the kind {kind_name!r} needs a newer sqlmine.")
