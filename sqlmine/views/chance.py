"""The one notion of chance: what basket sizes, the items' counts and the simpler rules predict."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlmine.sql.binder import bind, bind_text, expression
from sqlmine.sql.text import Sql
from sqlmine.views.view import StoredResult

SIGNIFICANT = 0.05
MARGIN = 0.1  # the model is approximate, so a count must also differ from it by this share
LONGEST_FINDING = 3  # items


Stage = Callable[[Sql], Sql]  # may put a step's rows in a table, to keep the next step's plan small


def unstaged(select: Sql) -> Sql:
    return select


class Judge(ABC):
    """How the rules of one kind are held against chance."""

    shown: tuple[str, ...] = ("support_count", "expected_count", "confidence")  # of a finding
    legend: str  # printed below the findings

    @abstractmethod
    def tests(self, result: StoredResult) -> Sql:
        """Rows of (antecedent_id, consequent_id, expected_count, productive_p, is_significant)."""

    @abstractmethod
    def themes(self, result: StoredResult, rules: Sql, stage: Stage) -> Sql:
        """Rows of (antecedent_id, consequent_id, expected_count, productive_p, theme_ids, item_ids),
        one for each of these stored rules that leads a theme. The last are the rule's own items.
        """


def dealt_counts(tables: Mapping[str, Sql], sets: Sql, longest: int | None = None) -> Sql:
    """Rows of (itemset_id, dealt): the count that chance alone gives each of the sets.

    A published copy has them ready. Records have no bands, nor has a result in format 1.
    """
    if "dealt" in tables:
        return tables["dealt"]
    if "bands" not in tables:
        counts = {name: tables[name] for name in ("itemsets", "groups")}
        return bind("views/chance/independent", sets=sets, **counts)
    parts = {"sets": sets, "shares": Sql("shares")}
    by_band = (
        bind("views/chance/short_sets_by_band", places=range(2, longest + 1), **parts)
        if longest
        else bind("views/chance/sets_by_band", **parts)
    )
    return bind("views/chance/dealt", by_band=by_band, bands=tables["bands"], items=tables["items"])


def with_short_sets(result: StoredResult) -> StoredResult:
    """As findings and bundles see it. Longer sets are many, and hardly ever lead."""
    select = "SELECT * FROM itemsets WHERE size <= $most"
    short = bind_text(select, most=LONGEST_FINDING, **result.only("itemsets"))
    return replace(result, tables={**result.tables, "itemsets": short})


def promising_sets(result: StoredResult) -> Sql:
    tables = result.only("itemsets", "items")
    return bind("views/chance/promising", margin=MARGIN, **tables)


def expected_counts(result: StoredResult, sets: Sql, *, are_promising: bool) -> Sql:
    """The sets, with `expected_count`. Promising ones are few and short, which makes it quicker."""
    return bind(
        "views/chance/expected",
        sets=sets,
        dealt_counts=dealt_counts(
            result.tables, Sql("needed"), LONGEST_FINDING if are_promising else None
        ),
        are_few=are_promising and result.engine.can.shared_queries,
        rounded=rounded("most"),
        **result.only("itemsets", "items", "groups"),
    )


def rounded(figure: str) -> Sql:
    return expression("views/chance/rounded", figure=Sql(figure))


def tested(counts: Sql, itemsets: Sql) -> Sql:
    """`counts` has size, hits, expected_hits, trials, repeats and is_clear."""
    return bind("views/chance/tested", counts=counts, itemsets=itemsets, level=SIGNIFICANT)
