"""Export with no window, for the command line."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.screens.export.film import Camera, film_lesson, film_view
from game.screens.export.job import Output, export
from game.screens.lessons.cues import Values, cue
from game.screens.lessons.director import Director
from game.screens.lessons.lesson import Lesson
from game.screens.shell.app import App, Commons
from game.ui.script import Place, Steps
from learners.remarks import Remark
from learners.tables.table import Table


class Studio:
    def __init__(self, language: str) -> None:
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL would swallow a request to stop
            pygame.display.init()
        self.commons = Commons()
        self.commons.stage, self.commons.ui.language = "ready", language
        self.app = App(self.commons, scratch=True)
        self._camera: Camera | None = None

    @property
    def steps(self) -> Steps | None:
        """Of the view that was drawn last."""
        return self._camera.ui.script.steps if self._camera else None

    @property
    def refusal(self) -> Remark | None:
        return self._camera.ui.script.refusal if self._camera else None

    def view(
        self,
        path: Path,
        size: tuple[int, int],
        view: str,
        values: Values,
        table: Table | None,
        only: Place | None,
        open_file: Callable[[object], object] | None = None,
    ) -> Output:
        cue(self.app, view, values, table, first=True)
        if open_file:
            open_file(self.app.screen(self.app.showing))
        prepare = bool if open_file else partial(cue, self.app, view, values, table, first=False)
        return Output(
            path, film_view(self._camera_for(path, size), self.app, self._busy, only, prepare)
        )

    def lesson(
        self, path: Path, size: tuple[int, int], lesson: Lesson, only: Place | None
    ) -> Output:
        first = only if isinstance(only, int) else len(lesson.steps) - 1 if only else 0
        director = Director(self.app, lesson, first)
        return Output(path, film_lesson(self._camera_for(path, size), director, only is not None))

    def run(self, outputs: list[Output], progress: Callable[[float], object]) -> None:
        workers = self.commons.workers
        try:
            with closing(export(outputs)) as work:
                for done, waiting in work:
                    progress(done)
                    workers.news.wait(0.005 if waiting else 0)
                    workers.deliver()
        finally:
            workers.stop()

    def _busy(self) -> bool:
        return self.commons.workers.busy

    def _camera_for(self, path: Path, size: tuple[int, int]) -> Camera:
        self._camera = Camera(self.commons.ui, size, moving=path.suffix.lower() == ".gif")
        return self._camera
