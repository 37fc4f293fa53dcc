"""Imports point one way, and only a miner's own folder knows of it."""

import ast
import re

from helpers import ROOT

from sqlmine.miners import MINERS

PACKAGE = ROOT / "sqlmine"
# Each may import those before it. CONTRIBUTING.md has them in the same order.
ROOMS = [
    *("errors", "messages", "files", "options", "sql", "engines", "sources", "apriori", "counting"),
    *("views", "miners", "store", "analysis", "presentation", "rows", "table", "profile"),
    *("result", "database", "cli", "__init__", "__main__"),
]


def imports():
    """Each module's path within the package, and what it imports from the package, anywhere."""
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("sqlmine."):
                yield path.relative_to(PACKAGE).with_suffix("").parts, node.module.split(".")[1:]


def test_imports_point_one_way():
    upward = [
        (own, other) for own, other in imports() if ROOMS.index(other[0]) > ROOMS.index(own[0])
    ]
    assert upward == []


def test_a_miner_is_known_only_to_its_folder_and_the_list():
    folders = {miner.options.__module__.split(".")[2] for miner in MINERS}
    outsiders = {
        "/".join(own)
        for own, other in imports()
        if other[0] == "miners" and folders.intersection(other[1:2]) and list(own[:2]) != other[:2]
    }
    assert outsiders == {"miners/__init__", "analysis/profiling"}  # a profile is a trial of `mine`


def test_no_code_asks_which_kind_or_engine_it_has():
    asking = re.compile(
        r"""(kind_name|engine\.name) (==|!=|in|not in) [("]|isinstance\(.*(Engine|Options)\)"""
    )
    assert [path for path in PACKAGE.rglob("*.py") if asking.search(path.read_text())] == []
