"""Declaring an option once, for the Python API, the command line and the stored settings."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, Field, dataclass, field, fields
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlmine.messages.mistakes import unknown
from sqlmine.options.value_types import ValueType

P = ParamSpec("P")
R = TypeVar("R")


def option(kind: ValueType, help: str, default: Any = None, *, positional: bool = False) -> Any:
    """A `positional` option is a command's argument too, unless it is a file to write."""
    return field(default=default, kw_only=not positional, metadata={"kind": kind, "help": help})


@dataclass
class Options:
    """A verb's options, checked as they are set."""

    def __post_init__(self) -> None:
        for declared in fields(self):
            value = getattr(self, declared.name)
            if value is None and declared.default is not MISSING:
                value = declared.default
            if value is not None or declared.default is MISSING:
                value = declared.metadata["kind"].check(declared.name, value)
            setattr(self, declared.name, value)

    def given(self) -> dict[str, Any]:
        """The options that have a value."""
        values = {declared.name: getattr(self, declared.name) for declared in fields(self)}
        return {name: value for name, value in values.items() if value is not None}


def declared_options(options: Any) -> list[Field[Any]]:
    """The positional options, then the keywords."""
    return sorted(fields(options), key=lambda declared: bool(declared.kw_only))


def takes(
    options: Callable[P, Any],
) -> Callable[[Callable[[Any, Any], R]], Callable[Concatenate[Any, P], R]]:
    """Give a method the signature of an options class. The method receives an instance of it."""
    declared = {each.name: each for each in declared_options(options)}

    def decorate(method: Callable[[Any, Any], R]) -> Callable[Concatenate[Any, P], R]:
        def verb(self: Any, /, *args: P.args, **kwargs: P.kwargs) -> R:
            for name in sorted(kwargs.keys() - declared.keys()):
                raise unknown("option", name, declared, f" of {method.__name__}()")
            return method(self, options(*args, **kwargs))

        own = inspect.signature(method)
        parameters = [own.parameters["self"], *inspect.signature(options).parameters.values()]
        verb.__dict__["__signature__"] = own.replace(parameters=parameters)
        verb.__name__, verb.__qualname__ = method.__name__, method.__qualname__
        helps = (f"{name}: {each.metadata['help']}" for name, each in declared.items())
        verb.__doc__ = "\n".join([inspect.getdoc(method) or "", "", *helps])
        return verb

    return decorate
