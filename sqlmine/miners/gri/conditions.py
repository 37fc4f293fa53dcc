"""Records as transactions, whose items are the conditions of a result that they meet."""

from sqlmine.engines.workspace import Workspace
from sqlmine.miners.gri.records import cell, typed_cells
from sqlmine.options.reading import Reading
from sqlmine.sources.origins import Origin
from sqlmine.sources.selected_rows import SelectedRows
from sqlmine.sources.transactions import Transactions
from sqlmine.sql.binder import bind, bind_text
from sqlmine.sql.text import Sql
from sqlmine.views.view import StoredResult


class RuleConditions:
    def __init__(self, work: Workspace, result: StoredResult) -> None:
        self._work, self._result, self._targets = work, result, result.settings["target"]
        select = "SELECT item, attribute, negated, operator, value, number FROM items"
        self._items = work.engine.rows(bind_text(select, items=result.tables["items"]))

    def met_in(self, origin: Origin, reading: Reading) -> Transactions:
        source = SelectedRows(self._work, origin, reading)
        columns = list(dict.fromkeys([*self._targets, *(column for _, column, *_ in self._items)]))
        numeric = [column for _, column, *_, number in self._items if number is not None]
        records = typed_cells(self._work, source, reading, columns, numeric)
        ids = source.columns.find_all(reading.transaction)
        return self._met(records, origin.rows.description, ids, weighted=bool(reading.weight))

    def met_in_kept_records(self) -> Transactions:
        result, settings = self._result, self._result.settings
        records, ids = result.tables["source_lines"], settings.get("transaction", [])
        return self._met(records, result.source, ids, weighted="weight" in settings)

    def _met(
        self, records: Sql, description: str, ids: list[str], *, weighted: bool
    ) -> Transactions:
        conditions = [
            (_test(column, operator, value if number is None else number), "not " * negated + item)
            for item, column, negated, operator, value, number in self._items
            if negated or column not in self._targets
        ]
        classes = [(name, cell(name)) for name in self._targets]
        select = bind("miners/gri/lines", records=records, conditions=conditions, classes=classes)
        lines = self._work.table("lines", select)
        keys = bind("sources/item_keys", lines=lines)
        dictionary = bind("sources/dictionary", keys=keys, names=None, attributes=self._targets)
        return Transactions(
            lines=lines,
            description=description,
            dictionary=self._work.table("dictionary", dictionary),
            weighted=weighted,
            settled={"transaction": ids},
        )


def _test(column: str, operator: str, value: object) -> Sql:
    return bind_text(
        "$cell $operator $value", cell=cell(column), operator=Sql(operator), value=value
    )
