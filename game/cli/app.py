"""The table of commands, and the one place where bad input becomes exit status 2."""

import sys

import typer

from game.cli import concepts, engine, export, games, match, perft, show, table, train, tree
from game.cli.output import BadInputError, note, prepare_streams
from game.storage import SaveError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    show.show,
    train.train,
    match.match,
    engine.engine,
    games.games,
    perft.perft,
    table.table,
    concepts.concepts,
    tree.tree,
    export.export,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def crownhead(context: typer.Context) -> None:
    """Watch machines learn. With no command, this opens the window."""
    if context.invoked_subcommand is None:
        show.launch("home")


def run(arguments: list[str] | None = None) -> None:
    prepare_streams()
    try:
        app(arguments, prog_name="crownhead")
    except (BadInputError, SaveError) as error:
        note(f"Error: {error}")
        sys.exit(2)
