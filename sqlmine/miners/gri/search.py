"""Specialising rules one condition at a time, while a bound says that it can pay."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, count

from sqlmine.engines.base import Table
from sqlmine.errors import TooLargeError
from sqlmine.messages.wording import spell
from sqlmine.miners.gri.examples import UNBOUNDED, Antecedent, Condition, Coverage, Examples
from sqlmine.sql.binder import bind, expression
from sqlmine.sql.text import Sql, wide_enough

MOST_TESTS = 20_000_000_000  # of a row against an antecedent, in one level
SLOT_SIZE = 4  # of a cell's sums, in counters
TIE_DIGITS = 12
STEP_COLUMNS = dict.fromkeys(("antecedent_id", "input", "low", "high"), "INTEGER")
RIVAL_COLUMNS = {"choice": "INTEGER", "other_x": "BIGINT", "other_a": "BIGINT"}


@dataclass(frozen=True)
class ListedRule:
    antecedent: Antecedent
    event: int
    is_positive: bool
    coverage: Coverage

    def rank(self) -> tuple[float, int, Antecedent, int]:
        return (
            -round(self.coverage.j_measure, TIE_DIGITS),
            len(self.antecedent),
            self.antecedent,
            self.event,
        )


@dataclass
class RuleSearch:
    examples: Examples
    buckets: Table
    top: int
    max_antecedent: int
    minimum: int
    confidence: Fraction
    gain: float

    def run(self) -> list[ListedRule]:
        examples, work = self.examples, self.examples.work
        self._listed: list[ListedRule] = []
        events = [n for n in examples.numbers if 0 < examples.totals[n - 1] < examples.transactions]
        if not events:
            return []
        with work.aside():
            live = work.table("live", bind("miners/gri/roots", events=events))
            for size in range(1, self.max_antecedent + 1):
                work.report(f"Specialising {live.rows:,} rules to {size} conditions")
                rules = self._specialise(live, size - 1)
                self._list(rules)
                live = work.table(
                    "live",
                    bind("miners/gri/live", rules=rules, least_j=self._least_j, gain=self.gain),
                )
                if not live.rows:
                    break
        return self._listed

    @property
    def _least_j(self) -> float:
        """What it takes to enter the table."""
        return self._listed[-1].coverage.j_measure if len(self._listed) == self.top else 0.0

    def _specialise(self, live: Table, size: int) -> Table:
        work, events = self.examples.work, self.examples.numbers
        by_value = self._value_counts(live, size)
        running = bind("miners/gri/running", counts=by_value, live=live, events=events)
        steps = bind("miners/gri/steps", running=running, unbounded=UNBOUNDED)
        rivals = self._judged(steps, STEP_COLUMNS | RIVAL_COLUMNS)
        best = work.table(
            "steps", bind("miners/gri/best_steps", judged=rivals, unbounded=UNBOUNDED)
        )
        judged = self._judged(best, STEP_COLUMNS)
        rules = work.table("rules", bind("miners/gri/specialised", judged=judged, live=live))
        work.release(by_value, best)
        return rules

    def _value_counts(self, live: Table, size: int) -> Table:
        """Count by buckets, then by single values only where a bucket may hold a better cut."""
        examples, work, places = self.examples, self.examples.work, range(1, size + 1)
        width, events = self.buckets.rows + 1, examples.numbers
        cells = (live.rows + 1) * width
        if live.rows * examples.rows.rows > MOST_TESTS or cells >= 2**31:
            raise TooLargeError(
                f"{live.rows:,} rules could still be specialised, too many for these data. Lower "
                f"{spell('max_antecedent')} or {spell('top')}, or raise {spell('min_support')}."
            )
        scan = {
            "rows": work.engine.spread(examples.rows, examples.rows.rows),
            "antecedents": bind("miners/gri/flat", live=live, places=places),
            "covers": expression("miners/gri/covers", places=places),
            "events": events,
        }
        slots = cells if cells * len(events) * SLOT_SIZE <= work.engine.most_slots() else 0
        by_cell = work.table(
            "cells",
            bind("miners/gri/bucket_counts", cells=cells, width=width, **scan),
            slots=slots,
        )
        coarse = bind(
            "miners/gri/coarse_counts",
            cells=by_cell,
            buckets=self.buckets,
            width=width,
            events=events,
        )
        corners = bind(
            "miners/gri/corners",
            running=bind("miners/gri/running", counts=coarse, live=live, events=events),
        )
        promising = bind(
            "miners/gri/promising",
            corners=self._judged(corners, STEP_COLUMNS | {"is_cut": "BOOLEAN"}),
            live=live,
            is_last=size + 1 == self.max_antecedent,
            least_j=self._least_j,
            gain=self.gain,
        )
        ranges = work.table("promising", promising)
        return work.table(
            "counts",
            bind(
                "miners/gri/fine_counts",
                promising=ranges,
                buckets=self.buckets,
                coarse=coarse,
                **scan,
            ),
        )

    def _judged(self, counts: Sql, carried: dict[str, str]) -> Sql:
        examples = self.examples
        return bind(
            "miners/gri/judged",
            measured=examples.measured(counts, carried),
            positive=[event.positive for event in examples.events],
            negative=[event.negative for event in examples.events],
            minimum=self.minimum,
            confidence=self.confidence,
            wide_type=wide_enough(examples.transactions * self.confidence.denominator),
        )

    def _list(self, rules: Table) -> None:
        """Check the best of a level against all their generalisations, a batch at a time."""
        batch = 2 * self.top + 20
        for skipped in count(0, batch):
            select = bind(
                "miners/gri/contenders",
                rules=rules,
                least_j=self._least_j,
                gain=self.gain,
                batch=batch,
                skipped=skipped,
            )
            contenders = [
                (tuple(Condition(**each) for each in conditions), event)
                for event, conditions in self.examples.work.engine.rows(select)
            ]
            known = self.examples.coverage(
                {part for each, _ in contenders for part in (each, *_parts(each))}
            )
            for antecedent, event in contenders:
                general = max(
                    (known[part, event].j_measure for part in _parts(antecedent)), default=0
                )
                coverage = known[antecedent, event]
                if coverage.j_measure >= general * (
                    1 + self.gain
                ) and coverage.j_measure > general * (1 + 1e-9):
                    self._enter(antecedent, event, coverage)
            if len(contenders) < batch:
                return

    def _enter(self, antecedent: Antecedent, event: int, coverage: Coverage) -> None:
        examples = self.examples
        is_positive = (
            coverage.hits * examples.transactions > coverage.covered * examples.totals[event - 1]
        )
        by_rows: dict[tuple[int, int, int], ListedRule] = {}
        for rule in sorted(
            [*self._listed, ListedRule(antecedent, event, is_positive, coverage)],
            key=ListedRule.rank,
        ):
            by_rows.setdefault((rule.event, rule.coverage.covered, rule.coverage.signature), rule)
        self._listed = list(by_rows.values())[: self.top]


def _parts(antecedent: Antecedent) -> list[Antecedent]:
    return [part for size in range(1, len(antecedent)) for part in combinations(antecedent, size)]
