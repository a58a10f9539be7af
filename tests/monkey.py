"""A seeded monkey that uses the app at random, and the files that it drops on the window."""

import random
import time
from collections import deque
from importlib.resources import files

import openpyxl
import pygame
from msgspec.structs import replace

from game.screens.lessons.cues import CUES, cue
from game.screens.lessons.lesson import BUILT_IN
from game.ui import keys
from tests.driving import key_event

_HANG = 20  # seconds for one action, on a machine that may be busy
_SHOWN = (pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.DROPFILE)
_SIZES = [(640, 480)] * 6 + [(854, 480), (641, 900), (1400, 481), (1024, 768)]
_KEYS = [*keys.NAMED.values(), *"abcdefghijklmnopqrstuvwxyz0123456789[]+-.,?"]
_TEXTS = [
    *["11-15", "22x15", "9-13", "0", "1", "7", "-1", "0.5", "1e999", "nan", "9" * 30, "²", "٣"],
    *["Sunny", "Yes", "?", "∅", " ", "a,b", "{x}", "%s", "con", "a: [b", "'\"", "x" * 300],
    *["晴天", "好瓜，坏瓜", "１２", "🙂", "é\u0301", "\u200b", "a\tb\nc"],
]
_TABLES = {
    "weather.csv": "Sky,Wind,Play\nSunny,3,Yes\nRainy,9,No\nSunny,?,No\nCloudy,1.5,Yes\n",
    "西瓜.tsv": "色泽\t根蒂\t好瓜\n青绿\t蜷缩\t是\n乌黑\t硬挺\t否\n浅白\t蜷缩\t是\n",
    "one row.txt": "a;b\nx;y\n",
    "one class.csv": "a,b,c\n1,x,k\n2,y,k\n3,x,k\n",
    "classes.csv": "n,m,c\n" + "".join(f"{n},v{n % 23},c{n % 7}\n" for n in range(60)),
    "wide.csv": "".join(",".join(f"v{r * c % 5}{c}" for c in range(25)) + "\n" for r in range(9)),
    "tiny.arff": "@relation r\n@attribute a {x,y}\n@attribute c {p,n}\n@data\nx,p\ny,n\n?,p\n",
}
_GAMES = '[Event "甲"]\n1. 11-15 22-18 {a note} 2. 15x22 25x18 1-0\n\n1. 9-13 1-32 *\n\n*\n'
_PASTED = [*_TEXTS, *_TABLES.values(), _GAMES, "", "W:WK1:BK32", "B:W18:B14", "B:W:B", "W:W99"]


def lay_out_files(folder):
    """Every kind of file that the app opens: whole, cut short, empty and as noise."""
    folder.mkdir()
    book = openpyxl.Workbook()
    for line in _TABLES["weather.csv"].split():
        book.active.append(line.split(","))
    book.save(folder / "book.xlsx")
    for name, text in (_TABLES | {"games.pdn": _GAMES}).items():
        (folder / name).write_text(text, "utf-8")
    (folder / "gbk.csv").write_text(_TABLES["西瓜.tsv"], "gbk")
    shipped = "evaluators/champion.npz", "evaluators/textbook.json", "lessons/trees.yaml"
    for source in (files("assets") / name for name in (*shipped, "tables/watermelon.yaml")):
        (folder / source.name).write_bytes(source.read_bytes())
    for path in {path.suffix: path for path in sorted(folder.iterdir())}.values():
        whole = path.read_bytes()
        path.with_stem("cut").write_bytes(whole[: len(whole) // 2])
        path.with_stem("empty").touch()
        path.with_stem("noise").write_bytes(random.Random(0).randbytes(500))
    (folder / "folder.csv").mkdir()
    return [
        *sorted(folder.iterdir()),
        folder / "gone.csv",
        folder / "gone.pdn",
        folder / "gone.npz",
    ]


class Monkey:
    def __init__(self, seed, droppable, clipboard):
        self.random, self._droppable, self._clipboard = random.Random(seed), droppable, clipboard
        self.reached, self.lately = set(), deque(maxlen=12)
        self._habits = {
            self._click_a_region: 300,
            self._press_a_bound_key: 300,
            self._press_any_key: 100,
            self._click_anywhere: 40,
            self._drag: 60,
            self._turn_the_wheel: 30,
            self._type: 30,
            self._resize: 8,
            self._switch_a_setting: 10,
            self._drop_a_file: 12,
            self._wait: 40,
            self._go_elsewhere: 8,
        }

    def use(self, driver, actions):
        self.driver, self.ui = driver, driver.ui
        self._go_elsewhere()
        for _ in range(actions):
            habit = self.random.choices(list(self._habits), self._habits.values())[0]
            if self.ui.controls.typing and self.random.random() < 0.3:
                habit = self._type
            elif driver.shell.exporting:
                habit = self.random.choice([habit, self._wait])
            began, places = time.monotonic(), self._places()
            self.reached.update(places)
            self.lately.append([habit.__name__, *places])
            driver.now += self.random.choice([0.0, 0.02, 0.3, 2.0])
            habit()
            assert time.monotonic() - began < _HANG

    def _places(self):
        shell, app = self.driver.shell, self.driver.app
        screen = app.screen(app.showing)
        tab = getattr(screen, "tab", "")
        part = getattr(getattr(screen, "views", {}).get(tab), "part", "")
        places = ["/".join(filter(None, [app.showing, tab, part]))]
        places += [type(dialog).__name__ for dialog in app.dialogs[:1]]
        places += [f"lesson {shell.lesson.lesson.source}"] if shell.lesson else []
        return places + ["quiz"] * shell.quiz.is_up

    def _send(self, kind, **fields):
        """Frames are what costs, so none follows a movement, or the first half of a plain click."""
        self.lately[-1].append(fields)
        self.driver.shell.handle(pygame.Event(kind, fields), 1)
        held = self.ui.controls.held
        presses = any(r.press for r in self.ui.controls.regions if r.key == held)
        if kind in _SHOWN or (kind == pygame.MOUSEBUTTONDOWN and presses):
            self.driver.frame()

    def _point_in(self, box):
        return box.x + self.random.random() * box.w, box.y + self.random.random() * box.h

    def _aim(self, suits):
        """Each kind of region is as likely as another, or a grid's cells would get every click."""
        kinds = {}
        for region in filter(suits, self.ui.controls.regions):
            kinds.setdefault((round(region.box.w), round(region.box.h)), []).append(region.box)
        boxes = self.random.choice(list(kinds.values())) if kinds else [self.ui.page]
        return self._point_in(self.random.choice(boxes))

    def _stroke(self, *points, button=pygame.BUTTON_LEFT):
        self._send(pygame.MOUSEMOTION, pos=points[0])
        self._send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self._send(pygame.MOUSEMOTION, pos=point)
            if self.random.random() < 0.1:
                self._press_a_bound_key()  # with the button still held
        self._send(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)

    def _press(self, name):
        self.lately[-1].append(name)
        self.driver.shell.handle(key_event(name), 1)
        self.driver.frame()

    def _click_a_region(self):
        self._stroke(self._aim(lambda region: region.click or region.press))

    def _click_anywhere(self):
        self._stroke(self._point_in(self.ui.page), button=self.random.choice([1, 1, 2, 3]))

    def _drag(self):
        ends = self._aim(bool), self._point_in(self.ui.page.inset(-300))
        self._stroke(self._aim(lambda region: region.drag), *self.random.sample(ends, 2))

    def _turn_the_wheel(self):
        self._send(pygame.MOUSEMOTION, pos=self._aim(lambda region: region.wheel))
        self._send(pygame.MOUSEWHEEL, precise_y=self.random.choice([-40, -1, -0.1, 0, 1, 40]))

    def _press_a_bound_key(self):
        # The first to be declared are the screen's own; the shell's are the same everywhere.
        bound = [each.keys for each in self.ui.controls.shortcuts if each.action and each.keys]
        chosen = min(self.random.randrange(len(bound)) for _ in range(2)) if bound else None
        self._press("esc" if chosen is None else self.random.choice(bound[chosen]))

    def _press_any_key(self):
        held = self.random.choice(["", "", "", "ctrl+", "shift+", "ctrl+shift+"])
        self._clipboard.append(self.random.choice(_PASTED))
        self._press(held + self.random.choice([*_KEYS, *["tab", "enter", "right"] * 5]))

    def _type(self):
        if not self.ui.controls.typing:
            self._stroke(self._aim(lambda region: region.typist))
        if self.random.random() < 0.2:
            self._send(pygame.TEXTEDITING, text="qing tian")
        self._send(pygame.TEXTINPUT, text=self.random.choice(_TEXTS))
        if self.random.random() < 0.6:
            self._press("enter")

    def _resize(self):
        self.driver.surface = pygame.Surface(self.random.choice(_SIZES))
        self.driver.frame()

    def _switch_a_setting(self):
        shell, choice = self.driver.shell, self.random.choice
        shell.change_settings(
            replace(
                shell.settings,
                language=choice(["en", "zh"]),
                theme=choice(["light", "dark"]),
                text=choice(["small", "standard", "large"]),
            )
        )
        self.driver.frame()

    def _drop_a_file(self):
        self._send(pygame.DROPFILE, file=str(self.random.choice(self._droppable)))
        self._wait()

    def _wait(self):
        """Long enough for a small export or a worker's answer, but work is often left running."""
        for _ in range(
            self.random.choice([1, 40] if self.driver.shell.exporting else [1] * 7 + [20])
        ):
            if self.driver.app.workers.busy or self.driver.app.dialogs:
                self.driver.app.workers.news.wait(0.02)
                self.driver.frame(0.5)
        self.driver.until(lambda: not self.driver.app.workers.answers_due, patience=_HANG * 3)

    def _go_elsewhere(self):
        """Chance alone would seldom get far into a lesson, or to the last part of the last tab."""
        self.lately.append(["elsewhere"])
        for _ in range(4):
            if self.driver.app.dialogs or self.driver.shell.lesson:
                self._press("esc" if self.driver.app.dialogs else "f2")
        app, choice = self.driver.app, self.random.choice
        if app.dialogs or self.driver.shell.lesson:
            return
        if self.random.random() < 0.15:
            lesson, step = choice(BUILT_IN), self.random.randrange(40)
            app.show("lessons", lambda lessons: lessons.begin(lesson, step))
        else:
            view = choice(list(CUES))
            values = {name: choice([*each.values()]) for name, each in CUES[view].options.items()}
            self.lately[-1] += [view, values]
            cue(app, view, values, None, first=True)
        self.driver.frame()
        self._wait()
