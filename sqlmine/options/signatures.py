"""Giving a method the keywords of an options class."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING
from inspect import Parameter
from typing import Any

from sqlmine.messages.mistakes import unknown
from sqlmine.options.declaring import Option, Options, under_headings


def takes[VerbOptions: Options, Returned](
    options: type[VerbOptions],
) -> Callable[[Callable[[Any, VerbOptions], Returned]], Callable[..., Returned]]:
    """The method is called with keywords, and receives them checked, as one object.

    `help()` sees the signature that is made here. Editors see a copy of it, in `__init__.pyi`.
    """
    declared = options.declared()
    positional = [name for name in declared if declared[name].is_positional]
    likeliest_first = [*positional, *options.FIRST, *declared]

    def decorate(method: Callable[[Any, VerbOptions], Returned]) -> Callable[..., Returned]:
        own = inspect.signature(method)
        parameters = sorted(map(_parameter, declared.values()), key=lambda each: each.kind)
        signature = own.replace(parameters=[own.parameters["self"], *parameters])

        def verb(self: object, /, *args: object, **keywords: object) -> Returned:
            for name in sorted(keywords.keys() - declared.keys()):
                raise unknown("option", name, likeliest_first, f" of {method.__name__}()")
            try:
                given = signature.bind(self, *args, **keywords).arguments
            except TypeError as error:
                raise TypeError(f"{method.__name__}(): {error}") from None
            return method(given.pop("self"), options.of(**given))

        verb.__dict__["__signature__"] = signature
        verb.__name__, verb.__qualname__ = method.__name__, method.__qualname__
        verb.__module__, verb.__doc__ = method.__module__, _help(method, options)
        return verb

    return decorate


def _parameter(option: Option) -> Parameter:
    accepts = option.type.accepts
    return Parameter(
        option.name,
        Parameter.POSITIONAL_OR_KEYWORD if option.is_positional else Parameter.KEYWORD_ONLY,
        default=Parameter.empty if option.default is MISSING else option.default,
        annotation=accepts | None if option.default is None and accepts is not Any else accepts,
    )


def _help(method: Callable[..., object], options: type[Options]) -> str:
    lines = [inspect.getdoc(method) or ""]
    for heading, members in under_headings(options.declared().values(), options.FIRST).items():
        lines += ["", f"{heading}:", *(f"    {each.name}: {each.help}" for each in members)]
    return "\n".join(lines)
