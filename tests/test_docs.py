"""The docs' examples run and print what they show, and the docs cover every command."""

import re
import shlex
import shutil
from contextlib import redirect_stdout
from io import StringIO

import duckdb
import pytest
from helpers import FIXTURES, ROOT
from spark_sessions import MODE

from sqlmine.cli.commands import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Some code, and perhaps its output right below it.
EXAMPLE = re.compile(
    r"^```(sh|python|sql)\n((?s:.*?))^```\n(?:\n```text\n((?s:.*?))^```)?", re.MULTILINE
)
TUTORIAL = "mine fixtures/order_lines.csv --label fixtures/products.csv --min-support 0.5% --db shop.duckdb --name shop"


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8")) and page.stem != "spark"],
    ids=lambda page: page.name,
)
def test_examples(page, cli, tmp_path, monkeypatch):
    shutil.copytree(FIXTURES, tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    cli(*TUTORIAL.split())
    monkeypatch.setenv("COLUMNS", "120")
    for language, code, shown in EXAMPLE.findall(page.read_text("utf-8")):
        printed = [line.rstrip() for line in output_of(language, code, cli).splitlines()]
        assert not any(line.startswith("No rules") for line in printed)
        later = iter(printed)
        assert [line for line in shown.splitlines() if line != "..." and line not in later] == []


def output_of(language, code, cli):
    if language == "python":
        with redirect_stdout(StringIO()) as printed:
            exec(code, {})
        return printed.getvalue()
    if language == "sql":
        with duckdb.connect("shop.duckdb") as connection:
            rows = connection.execute(code).fetchall()
        assert rows
        return "\n".join(" | ".join(map(str, row)) for row in rows)
    commands = re.findall(r"(?:^|bin/)sqlmine (.*)", code, re.MULTILINE)
    return "".join(cli(*shlex.split(command)).output for command in commands)


@pytest.mark.spark
@pytest.mark.skipif(MODE != "local", reason="it makes a session of its own")
def test_the_spark_example(on_spark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [(_, code, _)] = EXAMPLE.findall((ROOT / "docs" / "spark.md").read_text("utf-8"))
    exec(code, {})
    with duckdb.connect("bar.duckdb") as copy:
        assert copy.sql("SELECT count(*) FROM bar_rules").fetchall() == [(2,)]


def test_every_command_is_documented():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in main.commands if f"sqlmine {name}" not in text] == []


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "sqlmine" / "queries" / "README.md"]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_the_files_that_the_docs_name_exist():
    for page in [ROOT / "CONTRIBUTING.md", ROOT / "docs" / "design.md"]:
        for name in re.findall(r"`(\w+/[\w/.]*)`", page.read_text("utf-8")):
            homes = (ROOT, ROOT / "sqlmine", ROOT / "sqlmine" / "queries")
            assert any((home / name).exists() for home in homes), (page.name, name)
