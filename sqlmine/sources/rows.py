"""A source's rows, before they are given a meaning."""

from dataclasses import dataclass, field

from sqlmine.errors import unknown
from sqlmine.sql import Sql


@dataclass(frozen=True)
class Rows:
    relation: Sql
    description: str
    is_text: bool = False  # read from a file with no types: every cell is text
    is_blank: Sql | None = None  # the condition that a row holds nothing but delimiters
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Columns:
    """The columns of some rows, with their types."""

    types: dict[str, str]
    description: str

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
