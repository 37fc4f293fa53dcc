"""Flags made from the declared options, and the handling that all commands share."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING
from typing import Any

import click

from sqlmine.cli.signals import stopping_cleanly
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import SPELL_AS_FLAGS, TYPED_WORDS, flag, printable_lines
from sqlmine.options.declaring import Option, Options, under_headings
from sqlmine.options.value_types import PATH, SWITCH

USER_ERROR = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Commands(click.Group):
    """Ends a user's mistake with one message, and keeps the commands in their written order."""

    def invoke(self, ctx: click.Context) -> None:
        spelling = SPELL_AS_FLAGS.set(True)
        try:
            with stopping_cleanly():
                super().invoke(ctx)
                sys.stdout.flush()
        except SqlmineError as error:
            say(f"Error: {error}")
            ctx.exit(USER_ERROR)
        except KeyboardInterrupt:
            say("Stopped.")
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            _discard_output()
            ctx.exit(PIPE_CLOSED)
        except OSError as error:  # such as a full disk behind the standard output
            _discard_output()
            say(f"Error: {error}")
            ctx.exit(USER_ERROR)
        finally:
            SPELL_AS_FLAGS.reset(spelling)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        TYPED_WORDS.set(tuple(args))
        return super().resolve_command(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _discard_output() -> None:
    """Else Python would try to flush it again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(message: str) -> None:
    """Tell the user something, away from the data."""
    click.echo(printable_lines(message), err=True)


class Flag(click.Option):
    def __init__(self, declared: Option) -> None:
        name, kind = declared.name, declared.type
        if kind is SWITCH:
            both_ways = "" if declared.default is False else f"/{flag(f'no_{name}')}"
            super().__init__(
                [flag(name) + both_ways, name], is_flag=True, default=None, help=declared.full_help
            )
        else:
            super().__init__(
                [flag(name), name],
                metavar=kind.metavar,
                multiple=kind.repeats,
                required=declared.default is MISSING,
                help=declared.full_help
                + " May be repeated." * kind.repeats
                + f" {flag(f'no_{name}')} turns it off." * kind.has_negation,
            )


class Verb(click.Command):
    """A command with a parameter for each option, and a help that groups them."""

    def __init__(
        self,
        name: str,
        help: str,
        callback: Callable[..., None],
        options: Iterable[Option],
        first: Sequence[str],
    ) -> None:
        self._options, self._first = list(options), first
        parameters: list[click.Parameter] = [
            click.Argument([each.name], required=each.default is MISSING)
            if _is_argument(each)
            else Flag(each)
            for each in self._options
        ]
        parameters += [
            click.Option([flag(f"no_{each.name}")], is_flag=True, default=None, hidden=True)
            for each in self._options
            if each.type.has_negation
        ]
        super().__init__(name, callback=callback, params=parameters, help=help)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        arguments = [
            (each.name.upper(), each.full_help) for each in self._options if _is_argument(each)
        ]
        sections = {"Arguments": arguments}
        lines = {each.name: each.get_help_record(ctx) for each in self.get_params(ctx)}
        flags = [each for each in self._options if not _is_argument(each)]
        for heading, members in under_headings(flags, self._first).items():
            sections[heading] = list(filter(None, (lines[each.name] for each in members)))
        sections["Help"] = list(filter(None, [self.get_params(ctx)[-1].get_help_record(ctx)]))
        for heading, rows in sections.items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)


def _is_argument(option: Option) -> bool:
    return option.is_positional and option.type is not PATH


def pick(given: dict[str, Any], options: type[Options]) -> dict[str, Any]:
    """Take out the values that were given for the options of a class."""
    values = {name: given.pop(name, None) for name in options.declared()}
    for name in (name for name, each in options.declared().items() if each.type.has_negation):
        values[name] = False if given.pop(f"no_{name}", None) else values[name]
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value not in (None, ())
    }
