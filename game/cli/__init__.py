"""The command line. Each command imports its machinery when it runs, so that starting is quick."""

import atexit
import gc


def main() -> None:
    atexit.register(gc.freeze)  # a last sweep through all that was imported only delays the exit
    try:
        from game.cli.app import run

        run()
    except KeyboardInterrupt:  # while importing; typer answers a later one in the same way
        raise SystemExit(130) from None
