"""Flags made from the declared options, and the handling that all commands share."""

import os
import sys
from collections.abc import Callable
from dataclasses import MISSING, Field
from typing import Any, TypeVar

import click

from sqlmine.cli.signals import stopping_cleanly
from sqlmine.errors import SqlmineError
from sqlmine.messages.wording import SPELL_AS_FLAGS, flag, printable_lines
from sqlmine.options.declaring import declared_options
from sqlmine.options.value_types import PATH, SWITCH

Command = TypeVar("Command", bound=Callable[..., Any])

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

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def _discard_output() -> None:
    """Else Python would try to flush it again at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(message: str) -> None:
    """Tell the user something, away from the data."""
    click.echo(printable_lines(message), err=True)


def flags(options: type, *, only: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Give a command a flag for each option of a class."""

    def decorate(command: Command) -> Command:
        for declared in reversed(declared_options(options)):
            if not only or declared.name in only:
                command = _parameter(declared)(command)
        return command

    return decorate


def pick(given: dict[str, Any], options: type) -> dict[str, Any]:
    """Take out the values that were given for the options of a class."""
    values = {each.name: given.pop(each.name, None) for each in declared_options(options)}
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in values.items()
        if value not in (None, ())
    }


def _parameter(declared: Field[Any]) -> Callable[[Command], Command]:
    kind, help = declared.metadata["kind"], declared.metadata["help"]
    name = declared.name
    if not declared.kw_only and kind is not PATH:
        required = declared.default is MISSING
        return click.argument(name, required=required)
    if kind is SWITCH:
        both_ways = "" if declared.default is False else f"/{flag(f'no_{name}')}"
        return click.option(flag(name) + both_ways, name, is_flag=True, default=None, help=help)
    if declared.default not in (None, MISSING):
        help += f" Default: {declared.default}."
    if kind.repeats:
        help += " May be repeated."
    return click.option(
        flag(name),
        name,
        metavar=kind.metavar,
        multiple=kind.repeats,
        required=declared.default is MISSING,
        help=help,
    )
