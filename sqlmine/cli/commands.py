"""The commands. Each is a method of the Python API."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass
from typing import Any

import click

from sqlmine.cli.flags import Commands, Verb, pick, say
from sqlmine.cli.output import Location, Output, database, show, text_stream, write_text
from sqlmine.miners import MINERS, Miner
from sqlmine.options.answers import (
    Bundling,
    Comparing,
    Explaining,
    ItemsetSelection,
    OtherData,
    Plotting,
    Predicting,
    Publishing,
    Recommending,
    Reporting,
    RowSelection,
    RuleSelection,
    Tracing,
)
from sqlmine.options.connecting import Connecting
from sqlmine.options.declaring import Options, option, part
from sqlmine.options.mining import Refreshing
from sqlmine.options.reading import Reading
from sqlmine.options.value_types import SWITCH, text


@dataclass(frozen=True)
class Named(Options):
    name: str = option(
        text("NAME"), "The result; `sqlmine list` shows them.", MISSING, positional=True
    )


@dataclass(frozen=True)
class FirstScreen(Options):
    """What a miner prints."""

    HEADING = Output.HEADING

    all: bool = option(SWITCH, "Show the top rules in place of the findings.", False)
    rows: RowSelection = part(RowSelection, without=("min_support", "min_count", "filter"))


@dataclass(frozen=True)
class Resources(Options):
    connecting: Connecting = part(Connecting, without=("read_only",))


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqlmine")
def main() -> None:
    """Find association rules inside DuckDB.

    \b
        sqlmine mine baskets.csv
        sqlmine mine order_lines --db shop.duckdb --transaction order_id --item product
    """


def command(
    name: str, help: str, *groups: type[Options]
) -> Callable[[Callable[[dict[str, Any]], None]], None]:
    """Adds a command that has these options, and `--db`. Its function gets their values."""

    def add(run: Callable[[dict[str, Any]], None]) -> None:
        declared = [*(group.declared() for group in groups), Location.declared()]
        options = [each for by_name in declared for each in by_name.values()]
        first = [each for group in groups for each in group.FIRST]
        main.add_command(Verb(name, help, lambda **given: run(given), options, [*first, "db"]))

    return add


def add_miner(miner: Miner) -> None:
    """A command that mines a source, and shows what it found."""

    @command(miner.verb, miner.description, miner.options, FirstScreen, Output, Connecting)
    def run(given: dict[str, Any]) -> None:
        options, output = pick(given, miner.options), Output.of(**pick(given, Output))
        screen = FirstScreen.of(**pick(given, FirstScreen))
        output.spare(options.get("source"))
        is_discarded = "name" in options and not given["db"]
        with database(given, makes=True) as db:
            result = getattr(db, miner.verb)(**options)
            say(result.summary + "\nIt is not stored: that needs --db." * is_discarded)
            verb = result.rules if screen.all or not output.is_table else result.findings
            table = verb(**screen.rows.given())
            if table.read(lambda answer: answer.noun) != "rule":
                table.notes.append("--all shows the rules.")
            show(table, output)


def add_reader(verb: str, options: type[Options], help: str, *, writes: bool = False) -> None:
    """A command that shows or exports the table that a method of a result gives."""

    @command(verb, help, Named, options, Output, Resources)
    def run(given: dict[str, Any]) -> None:
        request, output = pick(given, options), Output.of(**pick(given, Output))
        output.spare(request.get("source"))
        with database(given, read_only=not (writes or "into" in request)) as db:
            show(getattr(db.result(given["name"]), verb)(**request), output)


def add_writer(
    verb: str, options: type[Options], help: str, path_option: str, default: str | None = None
) -> None:
    """A command that writes a file from a result."""

    @command(verb, help, Named, options)
    def run(given: dict[str, Any]) -> None:
        request = {path_option: default} | pick(given, options)
        with database(given, read_only=True) as db:
            getattr(db.result(given["name"]), verb)(**request)
        say(f"Wrote {request[path_option]}.")


for _miner in MINERS:
    add_miner(_miner)


@command(
    "profile", "Describe a source, and what several supports would yield.", Reading, Connecting
)
def _profile(given: dict[str, Any]) -> None:
    reading = pick(given, Reading)
    with database(given, makes=not given["db"], read_only=bool(given["db"])) as db:
        found = db.profile(**reading)
        click.echo(found.summary)
        for table in (found.commonest, found.supports):
            click.echo()
            show(table, Output())


add_reader("rules", RuleSelection, "Show or export the rules of a result.")
add_reader("findings", RuleSelection, "Show what beats chance, with each theme once.")
add_reader("itemsets", ItemsetSelection, "Show or export the frequent itemsets of a result.")
add_reader("bundles", Bundling, "Show itemsets to act on, with no item used twice.")
add_reader("compare", Comparing, "Compare each group of a result with the rest.", writes=True)
add_reader("recommend", Recommending, "Recommend items for one basket, or for each in a source.")
add_reader("evaluate", OtherData, "Count a result's rules on other data.")
add_reader("predict", Predicting, "Predict each row's class by its best matching rule.")
add_reader("transactions", Tracing, "List the transactions that support a rule, or break it.")
add_writer(
    "report",
    Reporting,
    "Write a page of charts and rules that opens offline.",
    "output",
    "rules.html",
)
add_writer(
    "plot", Plotting, "Save a chart: scatter, network, matrix, items or lags.", "output", "plot.png"
)
add_writer("publish", Publishing, "Write a result alone to a small file for BI tools.", "to")


@command(
    "explain", "Show the levels of a search, or the SQL that it ran.", Named, Explaining, Output
)
def _explain(given: dict[str, Any]) -> None:
    request, output = pick(given, Explaining), pick(given, Output)
    with database(given, read_only=True) as db:
        answer = db.result(given["name"]).explain(**request)
        if isinstance(answer, str):
            plain = Output.of(**output | {"format": "table"})
            with text_stream(db._engine, plain) as stream:
                write_text(answer, stream, plain)
        else:
            show(answer, Output.of(**output))


@command("list", "List the results in a database.", Output)
def _list(given: dict[str, Any]) -> None:
    output = Output.of(**pick(given, Output))
    with database(given, read_only=True) as db:
        show(db.results(), output)


@command(
    "refresh",
    "Mine a result again: its stored settings on today's data.",
    Named,
    Refreshing,
    Resources,
)
def _refresh(given: dict[str, Any]) -> None:
    with database(given) as db:
        say(db.refresh(given["name"], **pick(given, Refreshing)).summary)


@command("materialize", "Turn a result's views into tables of the same names.", Named)
def _materialize(given: dict[str, Any]) -> None:
    with database(given) as db:
        say(f"{db.result(given['name']).materialize().name} now has tables in place of views.")


@command("drop", "Remove a result, with its views.", Named)
def _drop(given: dict[str, Any]) -> None:
    with database(given) as db:
        db.drop(given["name"])
        say(f"Dropped {given['name']}.")
