"""The commands. Each is a method of the Python API."""

from typing import Any

import click

from sqlmine.cli.flags import Commands, flags, pick, say
from sqlmine.cli.output import Location, Output, database, show
from sqlmine.requests import Explaining, ItemsetSelection, RuleSelection
from sqlmine.settings import Connecting, Mining, Refreshing

named = click.argument("name")
connecting = flags(Connecting)
located = flags(Location)
shown = flags(Output)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqlmine")
def main() -> None:
    """Find association rules inside DuckDB.

    \b
        sqlmine mine baskets.csv --min-support 1%
        sqlmine mine order_lines --db shop.duckdb --transaction order_id --item product
    """


@main.command()
@flags(Mining)
@located
@connecting
@flags(RuleSelection, only=("sort", "limit"))
@shown
def mine(**given: Any) -> None:
    """Find rules in a table or a file, and publish them as views."""
    settings, output = pick(given, Mining), Output(**pick(given, Output))
    selection = RuleSelection(**pick(given, RuleSelection))
    with database(given, makes=True) as db:
        result = db.mine(**settings)
        say(result.summary)
        show(result.rules(**selection.given()), output)


@main.command()
@named
@located
@flags(RuleSelection)
@shown
def rules(name: str, **given: Any) -> None:
    """Show or export the rules of a result."""
    output = Output(**pick(given, Output))
    with database(given, read_only=True) as db:
        show(db.result(name).rules(**pick(given, RuleSelection)), output)


@main.command()
@named
@located
@flags(ItemsetSelection)
@shown
def itemsets(name: str, **given: Any) -> None:
    """Show or export the frequent itemsets of a result."""
    output = Output(**pick(given, Output))
    with database(given, read_only=True) as db:
        show(db.result(name).itemsets(**pick(given, ItemsetSelection)), output)


@main.command()
@named
@located
@flags(Explaining)
@shown
def explain(name: str, **given: Any) -> None:
    """Show the levels of a search, or the SQL that it ran."""
    output = Output(**pick(given, Output))
    with database(given, read_only=True) as db:
        answer = db.result(name).explain(**pick(given, Explaining))
        if isinstance(answer, str):
            click.echo(answer, nl=False)
        else:
            show(answer, output)


@main.command("list")
@located
@shown
def list_results(**given: Any) -> None:
    """List the results in a database."""
    output = Output(**pick(given, Output))
    with database(given, read_only=True) as db:
        show(db.results(), output)


@main.command()
@named
@located
@flags(Refreshing)
@flags(Connecting, only=("threads", "memory_limit"))
def refresh(name: str, **given: Any) -> None:
    """Mine a result again: its stored settings on today's data."""
    with database(given) as db:
        say(db.refresh(name, **pick(given, Refreshing)).summary)


@main.command()
@named
@located
def materialize(name: str, **given: Any) -> None:
    """Turn a result's views into tables of the same names."""
    with database(given) as db:
        say(f"{db.result(name).materialize().name} is now published as tables.")


@main.command()
@named
@located
def drop(name: str, **given: Any) -> None:
    """Remove a result, with its views."""
    with database(given) as db:
        db.drop(name)
        say(f"Dropped {name}.")
