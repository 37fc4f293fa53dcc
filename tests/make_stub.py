"""Writes sqlmine/__init__.pyi, which shows editors and type checkers the keywords of every verb.

python tests/make_stub.py
"""

import inspect
import subprocess
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import ForwardRef, Literal, Union, get_args, get_origin

import sqlmine

STUB = Path(sqlmine.__file__).with_suffix(".pyi")
HEAD = "# Made from the declared options by `python tests/make_stub.py`. Do not edit.\n"
# What it returns depends on its option.
EXPLAIN = """\
    @overload
    def explain(self, *, sql: Literal[False] = False) -> LazyTable[SearchLevel]: ...
    @overload
    def explain(self, *, sql: Literal[True]) -> str: ..."""


def written(annotation, imports):
    """As source code. The imports that it needs are added to `imports`."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, str | ForwardRef):
        return getattr(annotation, "__forward_arg__", annotation)
    if annotation in (None, NoneType):
        return "None"
    if origin in (Union, UnionType):
        return " | ".join(written(each, imports) for each in arguments)
    if origin is Literal:
        return f"{written(Literal, imports)}[{', '.join(map(repr, arguments))}]"
    if origin:
        inner = ", ".join(written(each, imports) for each in arguments)
        return f"{written(origin, imports)}[{inner}]"
    module, name = annotation.__module__, annotation.__name__
    if module != "builtins" and name not in ("Database", "Result"):
        public = module if module.startswith("sqlmine") else module.partition("._")[0]
        imports.add(f"from {public} import {name}")
    return name


def function(name, method, imports, margin=""):
    signature = inspect.signature(method)
    parameters = []
    for each in signature.parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in parameters:
            parameters.append("*")
        text = "*" * (each.kind is each.VAR_POSITIONAL) + each.name
        if each.annotation is not each.empty and each.name != "self":
            text += f": {written(each.annotation, imports)}"
        parameters.append(text + f" = {each.default!r}" * (each.default is not each.empty))
    returned = written(signature.return_annotation, imports)
    summary = " ".join((inspect.getdoc(method) or "").partition("\n\n")[0].split())
    body = f'\n{margin}    """{summary}"""' if summary else " ..."
    return f"{margin}def {name}({', '.join(parameters)}) -> {returned}:{body}"


def definition(public, imports, attributes=()):
    lines = [f"class {public.__name__}:", *(f"    {each}" for each in attributes)]
    for name, member in vars(public).items():
        if isinstance(member, property):
            lines += ["    @property", function(name, member.fget, imports, "    ")]
        elif name == "explain":
            imports |= {"from typing import overload", "from sqlmine.rows import SearchLevel"}
            lines.append(EXPLAIN)
        elif name in ("__enter__", "__exit__") or not name.startswith("_"):
            lines.append(function(name, member, imports, "    "))
    return "\n".join(lines)


def stub():
    imports = {
        "import duckdb",
        "from pyspark.sql import SparkSession",
        "from sqlmine.errors import SqlmineError, TooLargeError",
    }
    parts = [
        f"__all__ = {sqlmine.__all__!r}",
        function("connect", sqlmine.connect, imports),
        definition(sqlmine.Database, imports),
        definition(sqlmine.Result, imports, ["name: str"]),
    ]
    return "\n".join([HEAD, *sorted(imports), "", *parts, ""])


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
    for step in (["check", "--quiet", "--fix", "--select", "I"], ["format", "--quiet"]):
        subprocess.run([sys.executable, "-m", "ruff", *step, STUB], check=True)
