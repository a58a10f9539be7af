"""The command line. Each command imports its machinery when it runs, so that starting is quick."""


def main() -> None:
    from game.cli.app import run

    run()
