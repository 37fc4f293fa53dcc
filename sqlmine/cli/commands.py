"""The commands. Each is a method of the Python API."""

from typing import Any

import click

from sqlmine.cli.flags import Commands, flags, pick, say
from sqlmine.cli.output import Location, Output, database, show, text_stream, write_text
from sqlmine.options.answers import (
    Applying,
    Bundling,
    Comparing,
    Explaining,
    ItemsetSelection,
    Plotting,
    Predicting,
    Publishing,
    Recommending,
    Reporting,
    RuleSelection,
    Tracing,
)
from sqlmine.options.mining import (
    Connecting,
    Inducing,
    Lagging,
    Mining,
    Negatives,
    Reading,
    Refreshing,
)

named = click.argument("result", metavar="NAME")
connecting = flags(Connecting)
located = flags(Location)
shown = flags(Output)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqlmine")
def main() -> None:
    """Find association rules inside DuckDB.

    \b
        sqlmine mine baskets.csv
        sqlmine mine order_lines --db shop.duckdb --transaction order_id --item product
    """


def miner(name: str, options: type, help: str) -> None:
    """Adds a command that mines a source, and shows what it found."""

    @main.command(name, help=help)
    @flags(options)
    @located
    @connecting
    @flags(RuleSelection, only=("sort", "limit"))
    @click.option("--all", "unfolded", is_flag=True, help="Show the top rules without folding any.")
    @shown
    def command(unfolded: bool, **given: Any) -> None:
        settings, output = pick(given, options), Output(**pick(given, Output))
        selection = RuleSelection(**pick(given, RuleSelection)).given()
        output.spare(settings.get("source"))
        is_discarded = "name" in settings and not given["db"]
        with database(given, makes=True) as db:
            result = getattr(db, name)(**settings)
            say(result.summary + "\nIt is not stored: that needs --db." * is_discarded)
            table = (result.rules if unfolded or not output.is_table else result.findings)(
                **selection
            )
            if table.noun == "finding" and table.notes:
                table.notes.append("--all unfolds them.")
            show(table, output)


def reader(name: str, options: type, help: str, *, writes: bool = False) -> None:
    """Adds a command that shows or exports the table that a method of a result gives."""

    @main.command(name, help=help)
    @named
    @flags(options)
    @located
    @flags(Connecting, only=("threads", "memory_limit"))
    @shown
    def command(result: str, **given: Any) -> None:
        request, output = pick(given, options), Output(**pick(given, Output))
        output.spare(request.get("source"))
        with database(given, read_only=not (writes or "into" in request)) as db:
            show(getattr(db.result(result), name)(**request), output)


miner("mine", Mining, "Find rules in a table or a file, and publish them as views.")
miner("negatives", Negatives, "Find items that meet far less often than chance predicts.")
miner("gri", Inducing, "Find the rules, with numeric cuts, that say most about a target.")
miner("lags", Lagging, "Find rules across time: A now, B some steps later.")


@main.command()
@flags(Reading)
@located
@connecting
def profile(**given: Any) -> None:
    """Describe a source, and what several supports would yield."""
    settings = pick(given, Reading)
    with database(given, makes=not given["db"], read_only=bool(given["db"])) as db:
        found = db.profile(**settings)
        click.echo(found.summary)
        for table in (found.commonest, found.supports):
            click.echo()
            show(table, Output())


reader("rules", RuleSelection, "Show or export the rules of a result.")
reader("findings", RuleSelection, "Show the top rules, without redundant ones and rearrangements.")
reader("itemsets", ItemsetSelection, "Show or export the frequent itemsets of a result.")
reader("bundles", Bundling, "Show itemsets to act on, with no item used twice.")
reader("compare", Comparing, "Compare each group of a result with the rest.", writes=True)
reader("recommend", Recommending, "Recommend items for one basket, or for each in a source.")
reader("evaluate", Applying, "Count a result's rules on other data.")
reader("predict", Predicting, "Predict each row's class by its best matching rule.")
reader("transactions", Tracing, "List the transactions that support a rule, or break it.")


def writer(
    name: str, options: type, help: str, path_option: str, default: str | None = None
) -> None:
    """Adds a command that writes a file from a result."""

    @main.command(name, help=help)
    @named
    @flags(options)
    @located
    def command(result: str, **given: Any) -> None:
        request = {path_option: default} | pick(given, options)
        with database(given, read_only=True) as db:
            getattr(db.result(result), name)(**request)
        say(f"Wrote {request[path_option]}.")


writer(
    "report",
    Reporting,
    "Write a page of charts and rules that opens offline.",
    "output",
    "rules.html",
)
writer(
    "plot", Plotting, "Save a chart: scatter, network, matrix, items or lags.", "output", "plot.png"
)
writer("publish", Publishing, "Write a result alone to a small file for BI tools.", "to")


@main.command()
@named
@located
@flags(Explaining)
@shown
def explain(result: str, **given: Any) -> None:
    """Show the levels of a search, or the SQL that it ran."""
    request, output = pick(given, Explaining), pick(given, Output)
    with database(given, read_only=True) as db:
        answer = db.result(result).explain(**request)
        if isinstance(answer, str):
            plain = Output(**{**output, "format": "table"})
            with text_stream(db.results().engine, plain) as stream:
                write_text(answer, stream, plain)
        else:
            show(answer, Output(**output))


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
def refresh(result: str, **given: Any) -> None:
    """Mine a result again: its stored settings on today's data."""
    with database(given) as db:
        say(db.refresh(result, **pick(given, Refreshing)).summary)


@main.command()
@named
@located
def materialize(result: str, **given: Any) -> None:
    """Turn a result's views into tables of the same names."""
    with database(given) as db:
        say(f"{db.result(result).materialize().name} is now published as tables.")


@main.command()
@named
@located
def drop(result: str, **given: Any) -> None:
    """Remove a result, with its views."""
    with database(given) as db:
        db.drop(result)
        say(f"Dropped {result}.")
