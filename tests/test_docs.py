"""The docs' examples run, and the docs cover every command."""

import re
import shlex
import shutil

import duckdb
import pytest
from helpers import FIXTURES, ROOT
from spark_sessions import MODE

from sqlmine.cli.commands import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(sh|python|sql)\n(.*?)^```", re.MULTILINE | re.DOTALL)
TUTORIAL = "mine fixtures/order_lines.csv --label fixtures/products.csv --min-support 0.5% --db shop.duckdb --name shop"

pytestmark = pytest.mark.extra


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8")) and page.stem != "spark"],
    ids=lambda page: page.name,
)
def test_examples(page, cli, tmp_path, monkeypatch):
    shutil.copytree(FIXTURES, tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    cli(*TUTORIAL.split())
    for language, code in EXAMPLE.findall(page.read_text("utf-8")):
        if language == "python":
            exec(code, {})
        elif language == "sql":
            with duckdb.connect("shop.duckdb") as connection:
                assert connection.execute(code).fetchall()
        else:
            for command in re.findall(r"(?:^|bin/)sqlmine (.*)", code, re.MULTILINE):
                assert "No rules" not in cli(*shlex.split(command)).output


@pytest.mark.spark
@pytest.mark.skipif(MODE != "local", reason="it makes a session of its own")
def test_the_spark_example(on_spark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [(_, code)] = EXAMPLE.findall((ROOT / "docs" / "spark.md").read_text("utf-8"))
    exec(code, {})
    with duckdb.connect("bar.duckdb") as copy:
        assert copy.sql("SELECT count(*) FROM bar_rules").fetchall() == [(2,)]


def test_every_command_is_documented():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in main.commands if f"sqlmine {name}" not in text] == []


def test_links_lead_somewhere():
    for page in [*PAGES, ROOT / "sqlmine" / "queries" / "README.md"]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
