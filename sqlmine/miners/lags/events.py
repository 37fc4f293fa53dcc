"""A source as events: who had which item, and when."""

from dataclasses import dataclass, replace

from sqlmine.engines.base import Engine
from sqlmine.engines.workspace import Workspace
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import spell
from sqlmine.miners.lags.options import LagOptions
from sqlmine.sources.dataset import Dataset
from sqlmine.sources.origins import Origin
from sqlmine.sources.reading import CarriedColumn, open_reader
from sqlmine.sources.selected_rows import described
from sqlmine.sources.transactions import Transactions
from sqlmine.sources.vocabulary import OF_ITEMS, role_of
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql


@dataclass(frozen=True, kw_only=True)
class Events(Dataset):
    visits: Transactions  # each is an entity at one time; its lines have a `time` too
    entity: Sql  # an expression on those lines
    has_dates: bool  # else the times are numbers

    def relations(self) -> dict[str, Sql]:
        return self.visits.relations()

    def example(self, engine: Engine) -> str:
        return self.visits.example(engine)


def read_events(work: Workspace, origin: Origin, options: LagOptions) -> Events:
    reading = options.reading
    if not options.time:
        raise SqlmineError(
            f"Say which column holds the {spell('time')}, and whose it is with {spell('entity')}."
        )
    ids = [*filter(None, [options.entity]), options.time]
    origin = described(work, origin)
    others = origin.rows.types.keys() - set(ids)
    is_named = any(role_of(name) in OF_ITEMS for name in others)
    has_items = (
        reading.item
        or len(others) == 1
        or is_named
        or any(map(origin.rows.columns.is_list, others))
    )
    layout = reading.layout or (None if has_items else "attributes")
    reader = open_reader(work, origin, replace(reading, transaction=ids, layout=layout))
    column = reader.columns.find(options.time)
    time = reader.time(column, None if options.is_by_visit else options.step)
    visits = reader.transactions([CarriedColumn(column, "time", time)])
    settled = dict(visits.settled)
    first_id, *_ = settled.pop("transaction")  # it follows from the entity and the time
    return Events(
        visits=visits,
        entity=bind_text('transaction_id."$id"', id=first_id) if options.entity else Sql("0"),
        has_dates=work.engine.columns(visits.lines)["time"] == "TIMESTAMP",
        description=visits.description,
        notes=visits.notes,
        settled=settled,
        styles=visits.styles,
    )
