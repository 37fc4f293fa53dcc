"""From frequent itemsets to confident rules, one consequent size at a time."""

from dataclasses import dataclass
from fractions import Fraction

from sqlmine.engines.base import Table, Workspace
from sqlmine.mining.limits import CANDIDATES_PER_ITEMSET, Guard
from sqlmine.sql import Sql, fragment, query


@dataclass(frozen=True)
class RuleMaker:
    work: Workspace
    itemsets: Table
    transactions: int
    confidence: Fraction

    def rules(self, max_consequent: int, guard: Guard) -> Table:
        self.work.report("Making rules")
        steps: list[Table] = []
        while len(steps) < max_consequent and (not steps or steps[-1].rows):
            previous = steps[-1] if steps else None
            self._check_size(previous, sum(step.rows for step in steps), guard)
            steps.append(self.work.table("rules", self.step(previous)))
        if len(steps) == 1:
            return steps[0]
        union = fragment("$steps{SELECT * FROM # UNION ALL ...}", steps=steps)
        rules = self.work.table("rules", union)
        self.work.release(*steps)
        return rules

    def step(self, previous: Table | None = None) -> Sql:
        """The rules whose consequent has one item more than the previous ones'."""
        overflows = self.transactions * self.confidence.denominator >= 2**63
        return query(
            "mining/rules",
            seeds=self._seeds(previous),
            itemsets=self.itemsets,
            first=previous is None,
            later=previous is not None,
            numerator=self.confidence.numerator,
            denominator=self.confidence.denominator,
            wide=Sql("HUGEINT" if overflows else "BIGINT"),
        )

    def _seeds(self, previous: Table | None) -> Sql:
        if previous is None:
            return query("mining/itemset_seeds", itemsets=self.work.engine.spread(self.itemsets))
        return query("mining/rule_seeds", rules=previous, itemsets=self.itemsets)

    def _check_size(self, previous: Table | None, found: int, guard: Guard) -> None:
        """Count a step's rules before keeping them, unless a bound shows that there is room."""
        value = self.work.engine.value
        most = value(query("mining/possible_moves", seeds=self._seeds(previous)))
        if found + most <= guard.max_rules:
            return
        if most > CANDIDATES_PER_ITEMSET * max(guard.max_rules, guard.max_itemsets):
            raise guard.too_many_rules(f"The next step would try {most:,} rules")
        found += value(fragment("SELECT count(*) FROM ($rules)", rules=self.step(previous)))
        if found > guard.max_rules:
            raise guard.too_many_rules(f"There are at least {found:,} rules")
