"""Opens the window."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame


class LaunchError(RuntimeError):
    """The window cannot open; the message says how to mend that."""


def open_window(
    screen: str = "home",
    file: Path | None = None,
    language: str | None = None,
    fullscreen: bool = False,
    size: tuple[int, int] | None = None,
) -> None:
    if not getattr(pygame, "IS_CE", False):
        raise LaunchError(
            "Crownhead needs pygame-ce, and the old pygame is in its way. Mend it with: "
            "pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
        )
    # Imported only now, as they use what the old pygame lacks.
    from game.checkers.position import Piece, Side
    from game.screens.board import art
    from game.screens.shell.copies import working_folder
    from game.screens.shell.files import opener
    from game.screens.shell.safety_net import SafetyNet
    from game.screens.shell.shell import Shell
    from game.ui.sprites import rasterise
    from game.ui.window import Window

    open_file = opener(screen, file) if file else None
    _start_display(language or "en")
    window = Window(
        "Crownhead", size, rasterise(art.piece_svg(Piece(Side.RED, True)), art.VIEW, 128, 128)
    )
    with working_folder() as working:
        shell = Shell(language, fullscreen, working)
        shell.own.show(screen, open_file)
        try:
            window.run(SafetyNet(shell))
        finally:
            window.close()  # first, as a large table may take a while to save
            shell.close()


def _start_display(language: str) -> None:
    from game.ui.window import start_video
    from game.ui.wording import say

    no_display = LaunchError(say(language, "common.no_display"))
    try:
        start_video()
    except pygame.error as error:
        raise no_display from error
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise no_display
