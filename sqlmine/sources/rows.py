"""A source's rows, before they are given a meaning."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import unknown
from sqlmine.sql.binder import bind_text
from sqlmine.sql.text import Sql, filtered


@dataclass(frozen=True)
class Rows:
    relation: Sql
    description: str
    is_text: bool = False  # read from a file with no types: every cell is text
    is_blank: Sql | None = None  # the condition that a row holds nothing but delimiters
    notes: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)  # by column: why it cannot be used
    has_typed_text: bool = False  # it has types, but none for times, which are text
    types: dict[str, str] = field(default_factory=dict)  # of its columns, once they are looked up
    # If it was nested: what each field is called without its path, and the list that gave the rows.
    headings: dict[str, str] = field(default_factory=dict)
    lines_of: str | None = None
    first_rows: list[list[str]] = field(default_factory=list)  # if they are at hand, as text
    has_header: bool | None = None  # if another layout would have it otherwise

    @property
    def columns(self) -> Columns:
        return Columns(self.types, self.description, self.faults, self.headings)

    def is_of_its_lines(self, column: str) -> bool:
        """As opposed to a column of the rows that held them."""
        return self.lines_of is None or f"{column}.".startswith(f"{self.lines_of}.")

    def without_blanks(self, rows: Sql) -> Sql:
        """Some of its rows, less those of nothing but delimiters."""
        if self.is_blank is None:
            return rows
        return filtered(rows, [bind_text("NOT ($blank)", blank=self.is_blank)])


@dataclass(frozen=True)
class Styles:
    """What was decided about a source's columns, by their names in lower case."""

    is_numeric: dict[str, bool] = field(default_factory=dict)
    decimal_marks: dict[str, str] = field(default_factory=dict)
    time_formats: dict[str, str] = field(default_factory=dict)
    has_numbered_ids: bool = False  # they are text in the source, and numbers in the lines

    def for_refresh(self) -> Styles:
        """Text stays text, but a column of numbers may since have turned out to hold codes."""
        texts = {column: False for column, numeric in self.is_numeric.items() if not numeric}
        return replace(self, is_numeric=texts)


@dataclass(frozen=True)
class Columns:
    """The columns of some rows, with their types."""

    types: dict[str, str]
    description: str
    faults: dict[str, str] = field(default_factory=dict)
    headings: dict[str, str] = field(default_factory=dict)

    def require_sound(self, columns: Iterable[str]) -> None:
        for column in columns:
            if column in self.faults:
                raise SqlmineError(self.faults[column])

    def find(self, name: str) -> str:
        if (column := self.match(name)) is None:
            raise unknown("column", name, self.types, f" in {self.description}")
        return column

    def match(self, name: str) -> str | None:
        """The column that a user means, whatever its letter case, its stray spaces or its wrapper."""
        if name in self.types:
            return name
        wanted = name.strip().casefold()
        alike = [column for column in self.types if column.strip().casefold() == wanted]
        within = [column for column in self.headings if column.casefold().endswith(f".{wanted}")]
        return next(iter(alike + within * (len(within) == 1)), None)

    def find_all(self, names: str | list[str] | None) -> list[str]:
        names = [names] if isinstance(names, str) else names
        return list(dict.fromkeys(map(self.find, names or [])))

    def is_list(self, column: str) -> bool:
        return self.types[column].endswith("]")

    def is_nested(self, column: str) -> bool:
        return is_struct(self.types[column]) or holds_records(self.types[column])

    def is_text(self, column: str) -> bool:
        return self.types[column] == "VARCHAR"

    def is_number(self, column: str) -> bool:
        type_name = self.types[column].partition("(")[0]
        return type_name.endswith(("INT", "INTEGER")) or type_name in ("DOUBLE", "FLOAT", "DECIMAL")


def is_struct(type_name: str) -> bool:
    return type_name.startswith("STRUCT") and type_name.endswith(")")


def holds_records(type_name: str) -> bool:
    """Whether it is a list of structs, or of lists."""
    element, bracket, _ = type_name.rpartition("[") if type_name.endswith("]") else ("", "", "")
    return bool(bracket) and (is_struct(element) or element.endswith("]"))
