"""Choosing and ordering the rows of a result's views."""

import re

from sqlmine.analysis.answer import Answer
from sqlmine.analysis.item_columns import StoredSets, rule_sides
from sqlmine.engines.base import Engine
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import known_spelling, unknown
from sqlmine.messages.wording import spell
from sqlmine.options.answers import Explaining, ItemsetSelection, RuleSelection
from sqlmine.options.declaring import Options
from sqlmine.options.shares import exact
from sqlmine.sql.binder import bind, bind_text, column_comments, expression
from sqlmine.sql.text import Sql, as_query, filtered, identifier
from sqlmine.store.record import Record
from sqlmine.views.chance import SIGNIFICANT

RULE_COLUMNS = [
    "antecedent",
    "consequent",
    "support_count",
    "support",
    "confidence",
    "consequent_support",
    "lift",
]
ITEMSET_COLUMNS = ["items", "size", "support_count", "support"]


def select_rules(engine: Engine, record: Record, request: RuleSelection) -> Answer:
    kind, rows = record.kind, request.rows
    conditions = _thresholds(request) + [
        _holds(record, "rule", item, side)
        for side, items in (
            ("antecedent", request.antecedent_has),
            ("consequent", request.consequent_has),
        )
        for item in known_items(engine, record, items or [])
    ]
    if kind.p_value:
        conditions += significance(request.significant, kind.p_value)
    flags = {"is_significant": None if kind.p_value else request.significant}
    tests = [
        bind_text('"$flag" = $wanted', flag=flag, wanted=wanted)
        for flag, wanted in (flags | {"is_redundant": request.redundant}).items()
        if wanted is not None
    ]
    rules, tested = _with_tests(engine, record, _named_columns(rows.filter, rows.sort), tests)
    select = with_filter(engine, rules, conditions + tested, rows.filter)
    order, sorted_by = ordering(engine, select, rows.sort or kind.default_sort(record.schema))
    usual = [
        each
        for each in RULE_COLUMNS
        if record.schema.has_base_rates or each != "consequent_support"
    ]
    own = [*record.schema.rule_columns, *kind.shown_measures]
    return Answer(
        engine,
        select,
        [*order, *ties("rule_id")],
        "rule",
        rows.limit,
        shown_columns(record, [*usual, *own, *sorted_by, "rule_id"]),
        _below_mined(record, request) + record.outdated * (request.significant is not None),
        item_columns=rule_sides(record.schema.stride, record.tables()),
        rules_of=record,
        marks_weak_rules=True,
    )


def _with_tests(
    engine: Engine, record: Record, named: set[str], conditions: list[Sql]
) -> tuple[Sql, list[Sql]]:
    """The rules, with those columns of their tests that are named; and conditions on the rules."""
    rules, offered = record.view("rules"), column_comments("views/rule_tests")
    columns = [each for each in offered if each in named - {"rule_id"} and record.kind.judge]
    if not (columns or conditions):
        return rules, []
    if record.kind.judge is None:
        raise _lacks(record, "rule_tests")
    tests = filtered(record.rule_tests(engine), conditions)
    if not columns:
        return rules, [bind_text("rule_id IN (SELECT rule_id FROM tests)", tests=tests)]
    select = "SELECT * FROM rules JOIN (SELECT rule_id, $columns FROM tests) AS t USING (rule_id)"
    return bind_text(select, rules=rules, tests=tests, columns=list(map(identifier, columns))), []


def _named_columns(*texts: str | None) -> set[str]:
    """The words in a filter or a sort order, outside its quoted texts."""
    return set(re.findall(r"'[^']*'|(\w+)", " ".join(filter(None, texts)).lower()))


def select_itemsets(engine: Engine, record: Record, request: ItemsetSelection) -> Answer:
    wanted = known_items(engine, record, request.has or [])
    conditions = [_holds(record, "itemset", item) for item in wanted]
    if request.kind:
        conditions.append(
            _listed_in(record, "itemset_kinds", "itemset_id", [Sql(f"is_{request.kind}")])
        )
    select = with_filter(
        engine, record.view("itemsets"), _thresholds(request) + conditions, request.rows.filter
    )
    order, sorted_by = ordering(engine, select, request.rows.sort or "support")
    sets = StoredSets(record.tables(), {"items": "itemset_id"})
    shown = shown_columns(record, [*ITEMSET_COLUMNS, *sorted_by])
    notes = _below_mined(record, request)
    if request.kind in ("closed", "maximal") and not record.schema.is_fully_explored:
        notes.append("Sets that max_length or a constraint leaves undecided are not listed.")
    return Answer(
        engine,
        select,
        [*order, *ties("itemset_id")],
        "itemset",
        request.rows.limit,
        shown,
        notes,
        sets,
    )


def select_levels(engine: Engine, record: Record, request: Explaining) -> Answer:
    levels = as_query(require_view(record, "levels"))
    return Answer(engine, levels, [Sql("size")], "level")


def _below_mined(record: Record, request: Options) -> list[str]:
    """A note for each threshold that asks for more than was stored."""
    asked, mined = request.given(), record.kind.rule_floors(record.settings)
    return [
        f"It was mined with {spell(name, mined[name])}, so it holds nothing below that."
        for name in ("min_support", "min_count", "min_confidence", "min_lift")
        if name in asked.keys() & mined.keys() and exact(asked[name]) < exact(mined[name])
    ]


def significance(wanted: bool | None, column: str = "holm_p") -> list[Sql]:
    if wanted is None:
        return []
    return [bind_text("($p <= $level) = $wanted", p=Sql(column), level=SIGNIFICANT, wanted=wanted)]


def require_view(record: Record, suffix: str) -> Sql:
    if suffix not in record.details.views:
        raise _lacks(record, suffix)
    return record.view(suffix)


def _lacks(record: Record, suffix: str) -> SqlmineError:
    return SqlmineError(
        f"A result of the kind {record.kind_name!r} has no {suffix.replace('_', ' ')}."
    )


def _listed_in(record: Record, suffix: str, id_column: str, conditions: list[Sql]) -> Sql:
    rows = filtered(require_view(record, suffix), conditions)
    return bind_text("$id IN (SELECT $id FROM rows)", id=Sql(id_column), rows=rows)


def known_items(engine: Engine, record: Record, wanted: list[str]) -> list[str]:
    names = bind("analysis/item_names", items=record.table("items"))
    known = sorted(name for (name,) in engine.rows(names)) if wanted else []
    return [known_spelling("frequent item", item, known, f" in {record.name}") for item in wanted]


def _holds(record: Record, owner: str, item: str, side: str | None = None) -> Sql:
    members = record.view(f"{owner}_items")
    return expression(
        "analysis/has_item", id=Sql(f"{owner}_id"), members=members, wanted=item, side=side
    )


def _thresholds(request: Options) -> list[Sql]:
    conditions = []
    for option, least in request.given().items():
        if option.startswith("min_"):
            column = "support_count" if option == "min_count" else option.removeprefix("min_")
            # Both sides are correctly rounded quotients, so equal fractions compare equal.
            least = least if isinstance(least, int) else float(exact(least))
            conditions.append(bind_text("$column >= $least", column=Sql(column), least=least))
    return conditions


def with_filter(engine: Engine, rows: Sql, conditions: list[Sql], users_filter: str | None) -> Sql:
    if users_filter:
        conditions = [*conditions, engine.users_sql(users_filter, spell("filter"))]
    return filtered(rows, conditions)


def ties(id_column: str) -> list[Sql]:
    return [Sql("support_count DESC"), Sql(f"{id_column} ASC")]


def ordering(engine: Engine, select: Sql, sort: str) -> tuple[list[Sql], list[str]]:
    """The ORDER BY terms, and the columns that they name."""
    types = engine.columns(select)
    by_folded = {name.lower(): name for name in types}
    terms, named = [], []
    for term in sort.split(","):
        name, _, direction = term.strip().rpartition(" ")
        if direction.lower() not in ("asc", "desc"):
            name, direction = term, ""
        column = by_folded.get(name.strip().lower())
        if column is None:
            raise unknown("column", name.strip(), types, " to sort by")
        rising = types[column] == "VARCHAR" or column.endswith(("_id", "_p"))
        direction = direction.upper() or ("ASC" if rising else "DESC")
        terms.append(Sql(f"{identifier(column).text} {direction} NULLS LAST"))
        named.append(column)
    return terms, named


def shown_columns(record: Record, columns: list[str]) -> list[str]:
    return list(dict.fromkeys([*record.schema.group_columns, *columns]))
