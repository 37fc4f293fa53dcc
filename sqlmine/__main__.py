from sqlmine.cli import run

run()
