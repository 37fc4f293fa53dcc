"""Which items may stand where. Each item gets a role bit for every condition that it meets."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from math import comb

from sqlmine.apriori.census import Census
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import known_spelling
from sqlmine.messages.wording import spell
from sqlmine.options.mining import Sides
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql

NOT_ANTECEDENT, NOT_CONSEQUENT, ANTECEDENT, CONSEQUENT = 1, 2, 4, 8
FIRST_REQUIRED = 16
MOST_REQUIRED = 10


@dataclass(frozen=True)
class Roles:
    items: Sql  # the usable items, each with its `roles`
    required: list[int]  # bits, each of which some item of a rule must have
    sides: list[int]  # the same, as implied by the items allowed on a side
    counts: Counter[tuple[int, int]]  # of items, by group and roles
    lines: Counter[int]  # by roles

    @property
    def is_constrained(self) -> bool:
        return bool(self.required or self.sides or any(self.lines))

    def rarest_requirement(self) -> tuple[int, int]:
        """Its bit and its items' lines; zeros if there is none."""
        lines = {
            bit: sum(lines for roles, lines in self.lines.items() if roles & bit)
            for bit in self.required + self.sides
        }
        return min(lines.items(), key=lambda pair: pair[1], default=(0, 0))

    def possible_rules(self, size: int, max_antecedent: int, max_consequent: int) -> float:
        """How many rules of this size the items could form, frequent or not."""
        consequents = range(max(1, size - max_antecedent), min(size - 1, max_consequent) + 1)
        total = 0
        # Inclusion and exclusion over the requirements that a rule might miss.
        for misses in range(len(self.required) + 1):
            for missed in combinations(self.required, misses):
                for either, if_only, then_only in self._by_side(sum(missed)):
                    total += (-1) ** misses * sum(
                        comb(either, shared)
                        * comb(then_only, then - shared)
                        * comb(either + if_only - shared, size - then)
                        for then in consequents
                        for shared in range(min(then, either) + 1)
                    )
        return float(min(total, 10**300))

    def ordered_pairs(self) -> int:
        """Of an allowed antecedent and an allowed consequent, which may be the same item."""
        return sum(
            (either + if_only) * (either + then_only)
            for either, if_only, then_only in self._by_side(0)
        )

    def _by_side(self, without: int) -> list[list[int]]:
        """Per group: the items allowed on either side, only as antecedent, only as consequent."""
        groups: dict[int, list[int]] = {}
        for (group, roles), items in self.counts.items():
            if not roles & without:
                side = 1 if roles & NOT_CONSEQUENT else 2 if roles & NOT_ANTECEDENT else 0
                groups.setdefault(group, [0, 0, 0])[side] += items
        return list(groups.values())


def assign_roles(
    work: Workspace,
    census: Census,
    allowed_sides: Sides,
    on_either_side: list[str] | None = None,
    *,
    needs_antecedent: bool = True,
) -> Roles:
    """A rule must hold all the items `on_either_side`."""

    described = census.described_items()
    skipped = {name.casefold() for name in census.data.settled.get("skip_columns", [])}

    def as_in_data(names: list[str] | None) -> list[str]:
        return _spellings(work, described, names) if names else []

    require, antecedent, consequent, exclude = map(
        as_in_data,
        (
            list(dict.fromkeys(on_either_side or [])),
            allowed_sides.antecedent,
            allowed_sides.consequent,
            [name for name in allowed_sides.exclude or [] if name.casefold() not in skipped],
        ),
    )
    if len(require) > MOST_REQUIRED:
        raise SqlmineError(f"{spell('require')} takes at most {MOST_REQUIRED} items.")
    required = [FIRST_REQUIRED << place for place in range(len(require))]
    unusable = NOT_ANTECEDENT | NOT_CONSEQUENT
    conditions = [([name], bit, 0) for name, bit in zip(require, required, strict=True)]
    sides = []
    for names, allowed, barred in (
        (antecedent, ANTECEDENT, NOT_ANTECEDENT),
        (consequent, CONSEQUENT, NOT_CONSEQUENT),
    ):
        if names:
            conditions.append((names, allowed, barred))
            sides += [allowed] * (allowed == CONSEQUENT or needs_antecedent)
    if exclude:
        conditions.append((exclude, unusable, 0))
    if conditions:
        select = bind(
            "apriori/constraints/roles",
            described=described,
            conditions=conditions,
            unusable=unusable,
        )
    else:
        select = bind_text("SELECT *, 0 AS roles FROM described", described=described)
    counts: Counter[tuple[int, int]] = Counter()
    lines: Counter[int] = Counter()
    totals = bind_text(
        "SELECT group_id, roles, count(*), CAST(sum(lines) AS BIGINT) FROM described GROUP BY ALL",
        described=select,
    )
    for group, bits, its_items, its_lines in work.engine.rows(totals):
        counts[group, bits] = its_items
        lines[bits] += its_lines
    return Roles(select, required, sides, counts, lines)


def _spellings(work: Workspace, items: Sql, names: list[str]) -> list[str]:
    """The names as the data write them. Letter case matters only where it tells two apart."""
    rows = work.engine.rows
    found = {name for (name,) in rows(bind("apriori/constraints/names", items=items, among=names))}
    if found.issuperset(names):
        return names
    known = sorted(
        each for (each,) in rows(bind("apriori/constraints/names", items=items, among=[]))
    )
    return [known_spelling("item", name, known, " in the data") for name in names]
