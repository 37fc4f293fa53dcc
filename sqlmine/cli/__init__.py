"""The command line: flags in, tables out."""

from sqlmine.cli.commands import main

__all__ = ["main"]
