"""From records to the listed rules."""

import math
from dataclasses import replace

from sqlmine.engines.base import Table
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import known_spelling
from sqlmine.messages.wording import counted, spell
from sqlmine.miners.gri.examples import Event, Examples
from sqlmine.miners.gri.options import GriOptions
from sqlmine.miners.gri.records import Records, cell
from sqlmine.miners.gri.search import ListedRule, RuleSearch
from sqlmine.miners.gri.tables import stored_tables
from sqlmine.miners.mined import Mined
from sqlmine.options.shares import exact
from sqlmine.sources.vocabulary import NUMBER
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql, filtered

BUCKETS_PER_ROOT = 0.25  # of the rows; buckets speed the search for a cut and never change it
MOST_CLASSES = 100
MOST_NUMERIC_CLASSES = 20


def induce_rules(work: Workspace, data: Records, options: GriOptions) -> Mined:
    targets, inputs = data.targets, data.inputs
    has_targets = [bind_text("$target IS NOT NULL", target=cell(name)) for name in targets]
    records = filtered(data.rows, [Sql("weight > 0"), *has_targets])
    events = [event for target in targets for event in _events(work, records, target)]
    if options.consequent:
        events = _asked_for(events, options.consequent)
    lines, size = (
        work.engine.value(bind_text("SELECT count(*) FROM rows", rows=each))
        for each in (data.rows, records)
    )
    values, rows = _coded(work, records, size, inputs, events)
    examples = Examples(work, rows, events)
    minimum = max(
        options.min_count or 1, math.ceil(exact(options.min_support or 0) * examples.transactions)
    )
    search = RuleSearch(
        examples,
        work.table("buckets", bind("miners/gri/buckets", input_values=values)),
        options.top,
        options.max_antecedent,
        minimum,
        exact(options.min_confidence),
        float(exact(options.min_gain)),
    )
    listed = _cover(search) if options.cover else search.run()
    tables, schema, itemsets = stored_tables(
        examples, values, inputs, records, listed, options.cover
    )
    tables["groups"] = bind(
        "miners/one_group", transactions=examples.transactions, threshold=minimum
    )
    notes = [f"Left out {counted(lines - size, 'row')} with no target."] * (lines > size)
    if not listed:
        notes.append(f"No rules. Lower {spell('min_support')} or {spell('min_confidence')}.")
    return Mined(tables, schema, itemsets, len(listed), examples.transactions, [], 0, notes)


def _cover(search: RuleSearch) -> list[ListedRule]:
    """The best rule, then the best on the rows that it leaves, and so on."""
    listed: list[ListedRule] = []
    examples = search.examples
    while len(listed) < search.top and (best := replace(search, examples=examples, top=1).run()):
        listed += best
        examples = examples.without(best[0].antecedent)
    return listed


def _events(work: Workspace, records: Sql, target: str) -> list[Event]:
    select = bind(
        "miners/gri/target_values", records=records, target=cell(target), most=MOST_CLASSES + 1
    )
    classes = [value for value, _ in work.engine.rows(select)]
    are_numbers = all(map(NUMBER.fullmatch, classes))
    is_measurement = are_numbers and (
        len(classes) > MOST_NUMERIC_CLASSES or (len(classes) > 5 and "." in "".join(classes))
    )
    if is_measurement or len(classes) > MOST_CLASSES:
        raise SqlmineError(
            f"{spell('target')} must hold categories, but {target!r} "
            f"{'is continuous' if are_numbers else f'has over {MOST_CLASSES} values'}. "
            f"Turn it into a few classes in a {spell('query')}."
        )
    if len(classes) < 2:
        raise SqlmineError(
            f"{target!r} has {counted(len(classes), 'value')}, so there is nothing to explain."
        )
    if len(classes) == 2:
        return [Event(target, classes[1], classes[0])]
    return [Event(target, value, None) for value in classes]


def _asked_for(events: list[Event], consequents: list[str]) -> list[Event]:
    names = [
        f"{e.column}={value}" for e in events for value in (e.value, e.other) if value is not None
    ]
    consequents = [known_spelling("consequent", name, names) for name in consequents]
    return [
        replace(
            e,
            positive=f"{e.column}={e.value}" in consequents,
            negative=f"{e.column}={e.other}" in consequents,
        )
        for e in events
    ]


def _coded(
    work: Workspace, records: Sql, size: int, inputs: list[str], events: list[Event]
) -> tuple[Table, Table]:
    """The inputs' values, and the rows."""
    types, null = work.engine.columns(records), Sql("NULL")
    columns = [
        (place, cell(name), types[f"cell {name}"] == "DOUBLE")
        for place, name in enumerate(inputs, 1)
    ]
    as_values = [
        (place, column, null) if numeric else (place, null, column)
        for place, column, numeric in columns
    ]
    buckets = math.ceil(BUCKETS_PER_ROOT * math.sqrt(size))
    values = work.table(
        "values", bind("miners/gri/values", records=records, inputs=as_values, buckets=buckets)
    )
    rows = bind(
        "miners/gri/rows",
        records=records,
        input_values=values,
        inputs=[
            (place, column, Sql("number" if numeric else "category"))
            for place, column, numeric in columns
        ],
        events=[(place, cell(event.column), event.value) for place, event in enumerate(events, 1)],
    )
    return values, work.table("rows", rows)
