"""Declaring options. A verb's are one dataclass, whose fields are options or parts that hold more.

Users see them flat, as keywords or flags. `Options.of` checks those and sorts them into the parts.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Self

from sqlmine.messages.mistakes import unknown
from sqlmine.options.value_types import ValueType


@dataclass(frozen=True)
class Option:
    """An option as users see it."""

    name: str
    type: ValueType
    help: str
    default: Any  # MISSING if it is required
    heading: str
    is_positional: bool

    def checked(self, value: object) -> Any:
        if value is None and self.default is not MISSING:
            value = self.default
            if value is None:
                return None
        return self.type.check(self.name, value)

    @property
    def full_help(self) -> str:
        if self.default in (None, MISSING) or isinstance(self.default, bool):
            return self.help
        return f"{self.help} Default: {self.default}."


def option(
    type: ValueType, help: str, default: Any = None, *, heading: str = "", positional: bool = False
) -> Any:
    """A `positional` option is a command's argument too, unless it is a file to write."""
    return field(default=default, metadata={"option": (type, help, default, heading, positional)})


def part(group: type[Options], *, without: Collection[str] = (), **fixed: object) -> Any:
    """The options of another class. Those that are left out keep their defaults, or are `fixed`."""
    names = [name for name in group.declared() if name not in (*without, *fixed)]
    return field(default_factory=group, metadata={"part": (group, names, fixed)})


@dataclass(frozen=True)
class Options:
    HEADING: ClassVar[str] = "Options"  # in the help, for those that name no other
    FIRST: ClassVar[tuple[str, ...]] = ()  # the few that a newcomer needs

    @classmethod
    @cache
    def declared(cls) -> dict[str, Option]:
        """All the options, with those of the parts."""
        found: dict[str, Option] = {}
        for each in fields(cls):
            if "part" in each.metadata:
                group, names, _ = each.metadata["part"]
                found |= {name: group.declared()[name] for name in names}
            else:
                type, help, default, heading, positional = each.metadata["option"]
                heading = heading or cls.HEADING
                found[each.name] = Option(each.name, type, help, default, heading, positional)
        return found

    @classmethod
    def of(cls, /, **keywords: Any) -> Self:
        """From flat keywords, as a user gives them."""
        for name in sorted(keywords.keys() - cls.declared().keys()):
            raise unknown("option", name, cls.declared())
        values = {}
        for each in fields(cls):
            if "part" in each.metadata:
                group, names, fixed = each.metadata["part"]
                values[each.name] = group.of(**{n: keywords.get(n) for n in names}, **fixed)
            else:
                values[each.name] = cls.declared()[each.name].checked(keywords.get(each.name))
        return cls(**values)

    def given(self) -> dict[str, Any]:
        """The options that have a value, as flat keywords."""
        values: dict[str, Any] = {}
        for each in fields(self):
            value = getattr(self, each.name)
            values |= value.given() if "part" in each.metadata else {each.name: value}
        return {name: values[name] for name in self.declared() if values.get(name) is not None}


def under_headings(options: Iterable[Option], first: Sequence[str]) -> dict[str, list[Option]]:
    """For the help: the `first` ones, and then the others in the order of their declaration."""
    by_name = {each.name: each for each in options}
    headings = {"Start with": [by_name.pop(name) for name in first if name in by_name]}
    for each in by_name.values():
        headings.setdefault(each.heading, []).append(each)
    return {heading: members for heading, members in headings.items() if members}
