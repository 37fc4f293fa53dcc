"""A source's rows, before they are given a meaning."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sqlmine.errors import SqlmineError
from sqlmine.messages.mistakes import unknown
from sqlmine.sql.text import Sql


@dataclass(frozen=True)
class Rows:
    relation: Sql
    description: str
    is_text: bool = False  # read from a file with no types: every cell is text
    is_blank: Sql | None = None  # the condition that a row holds nothing but delimiters
    notes: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)  # by column: why it cannot be used
    has_typed_text: bool = False  # it has types, but none for times, which are text


@dataclass(frozen=True)
class Styles:
    """What was decided about a source's columns, by their names in lower case."""

    is_numeric: dict[str, bool] = field(default_factory=dict)
    decimal_marks: dict[str, str] = field(default_factory=dict)
    time_formats: dict[str, str] = field(default_factory=dict)

    def for_refresh(self) -> "Styles":
        """Text stays text, but a column of numbers may since have turned out to hold codes."""
        texts = {column: False for column, numeric in self.is_numeric.items() if not numeric}
        return replace(self, is_numeric=texts)


@dataclass(frozen=True)
class Columns:
    """The columns of some rows, with their types."""

    types: dict[str, str]
    description: str
    faults: dict[str, str] = field(default_factory=dict)

    def require_sound(self, columns: Iterable[str]) -> None:
        for column in columns:
            if column in self.faults:
                raise SqlmineError(self.faults[column])

    def find(self, name: str) -> str:
        """The column that a user means, whatever its letter case or stray spaces."""
        if name in self.types:
            return name
        for column in self.types:
            if column.strip().casefold() == name.strip().casefold():
                return column
        raise unknown("column", name, self.types, f" in {self.description}")

    def find_all(self, names: str | list[str] | None) -> list[str]:
        names = [names] if isinstance(names, str) else names
        return list(dict.fromkeys(map(self.find, names or [])))

    def is_list(self, column: str) -> bool:
        return self.types[column].endswith("]")

    def is_text(self, column: str) -> bool:
        return self.types[column] == "VARCHAR"

    def is_number(self, column: str) -> bool:
        type_name = self.types[column].partition("(")[0]
        return type_name.endswith(("INT", "INTEGER")) or type_name in ("DOUBLE", "FLOAT", "DECIMAL")
