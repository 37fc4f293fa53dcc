"""The command line: flags in, tables out."""

import gc

lazy from sqlmine.cli.commands import main


def run() -> None:
    """The program. Collecting garbage while modules load, and at exit, takes a fifth of a short run."""
    gc.set_threshold(200_000)

    try:
        main(prog_name="sqlmine")
    finally:
        gc.freeze()
