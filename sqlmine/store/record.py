"""What the catalog knows about one result, and where its objects are."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from sqlmine.engines.base import Engine
from sqlmine.engines.objects import TEMP, Entry
from sqlmine.errors import SqlmineError
from sqlmine.miners import Miner, miner_of
from sqlmine.miners.kind import ResultKind
from sqlmine.sources.rows import Styles
from sqlmine.sql.text import Sql, identifier
from sqlmine.views.schema import ResultSchema
from sqlmine.views.view import StoredResult

FORMAT_VERSION = 2
STORAGE = "_sqlmine"
PUBLISHED = "published"  # the origin of a copy that `publish` made


@dataclass(frozen=True)
class Home:
    """A schema for views, with the storage that goes with it."""

    catalog: str
    schema: str

    @property
    def is_temporary(self) -> bool:
        return self.catalog == "temp"

    def public(self, name: str) -> Sql:
        return identifier(self.catalog, self.schema, name)

    def storage_schema(self) -> Sql:
        return identifier(self.catalog, STORAGE)

    def storage_name(self, name: str) -> tuple[str, str]:
        """The schema and name of a storage table. TEMP has no schemas."""
        return ("main", f"{STORAGE}_{name}") if self.is_temporary else (STORAGE, name)

    def storage(self, name: str, *, in_view: bool = False) -> Sql:
        """A view leaves out the catalog, so that it survives a rename or an ATTACH alias."""
        catalog = [] if in_view and not self.is_temporary else [self.catalog]
        return identifier(*catalog, *self.storage_name(name))


TEMPORARY = Home(*TEMP)


@dataclass
class Details:
    origin: str
    itemsets: int
    rules: int
    address: str  # finds the source again, even beside a temporary table of its name
    checksum: list[int]  # see `checksum_differs`
    schema: ResultSchema
    item_type: str
    tables: list[str]
    views: list[str]
    notes: list[str]
    lineage: int  # the id of the first run under this name, which later runs inherit
    shareable_notes: list[str] = field(default_factory=list)  # they quote no data and no SQL
    files: list[str] = field(default_factory=list)  # that the user's SQL read
    styles: Styles = field(default_factory=Styles)
    has_chance: bool = True  # it was mined with what today's tests of chance need

    def checksum_differs(self, checksum: list[int]) -> bool:
        """A checksum is a sample of the hash function, then a sum over the lines. Only sums made
        with the same function can be compared.
        """
        return self.checksum[:1] == checksum[:1] and self.checksum != checksum

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Details:
        values: dict[str, Any] = stored | {"styles": Styles(**stored["styles"])}
        return cls(schema=ResultSchema(**values.pop("form")), **values)

    def as_json(self) -> dict[str, Any]:
        values = asdict(self)
        return {"form": values.pop("schema")} | values


@dataclass
class Record:
    home: Home
    result_id: int
    name: str
    kind_name: str
    source: str
    settings: dict[str, Any]
    details: Details
    transactions: int
    rows_left_out: int
    is_materialized: bool
    mined_at: datetime

    @property
    def miner(self) -> Miner:
        return miner_of(self.kind_name)

    @property
    def kind(self) -> ResultKind[Any, Any]:
        return self.miner.kind

    def require_applicable(self, verb: str) -> None:
        if verb not in self.kind.verbs:
            raise SqlmineError(f"{verb} does not apply to a result of the kind {self.kind_name!r}.")

    def stored(self, engine: Engine, tables: Mapping[str, Sql] | None = None) -> StoredResult:
        """As its kind and its views see it. Other `tables` may stand in for its own."""
        item_type, tables = Sql(self.details.item_type), tables or self.tables()
        return StoredResult(engine, self.schema, tables, item_type, self.source, self.settings)

    def column_comments(self, suffix: str) -> dict[str, str]:
        """Every column of a view, with its comment."""
        view = self.kind.view(suffix)
        texts = {
            **self.kind.column_comments,
            **dict.fromkeys(self.schema.group_columns, "The group"),
        }
        return view.comments | {name: texts[name] for name in view.extras(self.schema)}

    def view_name(self, suffix: str) -> str:
        return f"{self.name}_{suffix}"

    def view(self, suffix: str) -> Sql:
        return self.home.public(self.view_name(suffix))

    def table(self, name: str, *, in_view: bool = False) -> Sql:
        return self.home.storage(f"r{self.result_id}_{name}", in_view=in_view)

    def table_entry(self, name: str) -> Entry:
        stored_as = self.home.storage_name(f"r{self.result_id}_{name}")
        return Entry(self.home.catalog, *stored_as, is_view=False)

    def tables(self, *, in_view: bool = False) -> dict[str, Sql]:
        return {name: self.table(name, in_view=in_view) for name in self.details.tables}

    @property
    def outdated(self) -> list[str]:
        """A note, if it is in format 1 and so has no counts by basket size."""
        if self.details.has_chance or self.settings.get("layout") == "attributes":
            return []
        return ["It was stored without the counts that judge chance well. A refresh will add them."]

    def rule_tests(self, engine: Engine) -> Sql:
        """The view; or today's query, as a view of format 1 lacks some columns."""
        if self.details.has_chance:
            return self.view("rule_tests")
        return self.kind.view("rule_tests").select(self.stored(engine))

    @property
    def is_outline(self) -> bool:
        """Whether it was cut down for sharing."""
        return not self.details.address

    @property
    def schema(self) -> ResultSchema:
        return self.details.schema

    def source_option(self) -> dict[str, Any]:
        """The option that names the source."""
        return {"query" if self.details.origin == "query" else "source": self.details.address}

    @property
    def case_function(self) -> Sql:
        """The function, if any, under which two items' texts are compared."""
        return Sql("lower" if self.settings.get("ignore_case") else "")
