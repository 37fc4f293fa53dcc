"""Running contenders in fresh processes, and printing tables."""

import json
import shutil
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

import sqlmine
from benchmarks.datasets import Workload


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    megabytes: float | None = None  # these three are None if the run was stopped
    rules: int | None = None
    fingerprint: str | None = None


@dataclass(frozen=True)
class Bench:
    data: Path | None
    cache: Path
    repeat: int
    only: tuple[str, ...]

    def chosen(self, workloads: Iterable[Workload]) -> list[Workload]:
        return [each for each in workloads if not self.only or each.name in self.only]

    def file(self, workload: Workload) -> Path:
        return workload.file(self.cache, self.data)

    def lines(self, workload: Workload) -> int:
        with duckdb.connect(self.file(workload), read_only=True) as connection:
            return connection.execute("SELECT count(*) FROM lines").fetchall()[0][0]

    @contextmanager
    def copied(self, workload: Workload) -> Iterator[Path]:
        with TemporaryDirectory(dir=self.cache) as folder:
            yield shutil.copy(self.file(workload), Path(folder, "job.duckdb"))

    @contextmanager
    def opened(self, workload: Workload) -> Iterator[tuple[Any, duckdb.DuckDBPyConnection]]:
        with self.copied(workload) as copy, duckdb.connect(copy) as connection:
            yield sqlmine.connect(connection), connection

    def time(self, job: Callable[[], object]) -> float:
        """The median seconds of a job in this process."""
        return median(timeit.repeat(job, number=1, repeat=self.repeat))

    def run(
        self, miner: str, workload: Workload, limit: float | None = None, **options: Any
    ) -> Run:
        with self.copied(workload) as copy:
            job = [miner, str(copy), workload.support, workload.confidence, json.dumps(options)]
            command = [sys.executable, "-m", "benchmarks.contenders", *job]
            try:
                return Run(*json.loads(subprocess.check_output(command, timeout=limit)))
            except subprocess.TimeoutExpired as stopped:
                return Run(stopped.timeout)

    def race(self, workload: Workload, *entries: dict[str, Any]) -> list[Run]:
        """Each entry's median run. They take turns, so that a busy moment slows them alike."""
        rounds = [
            [self.run(workload=workload, **entry) for entry in entries] for _ in range(self.repeat)
        ]
        require_agreement(workload, [run for runs in rounds for run in runs])
        return [sorted(runs)[len(runs) // 2] for runs in zip(*rounds, strict=True)]


def require_agreement(workload: Workload, runs: list[Run]) -> None:
    if len({(run.rules, run.fingerprint) for run in runs if run.rules is not None}) > 1:
        raise SystemExit(f"The rules differ on {workload.name}: {runs}")


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row("---", *["--:"] * (len(cells) - 1))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(_shown, cells)) + " |", flush=True)


def _shown(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}" if cell < 100 else f"{cell:,.0f}"
    return "" if cell is None else f"{cell:,}" if isinstance(cell, int) else str(cell)
