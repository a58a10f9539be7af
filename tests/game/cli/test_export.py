import re
import zlib
from pathlib import Path

import pytest
from PIL import Image
from pptx import Presentation

from game.screens.export import formats
from game.screens.export.exercises import exercises_for
from game.ui.frame import Ui
from learners.tables.reading import read_table

SMALL = "--size", "640x480"


def notes(path):
    return [slide.notes_slide.notes_text_frame.text for slide in Presentation(path).slides]


def answers(screen, table):
    say = Ui().say
    return [
        [line if isinstance(line, str) else say(line) for line in exercise.answer]
        for exercise in exercises_for(screen, read_table(table))
    ]


@pytest.mark.parametrize("screen", ["concepts", "tree", "train", "play", "table", "lessons"])
def test_a_picture_of_each_screen(crownhead, screen):
    assert crownhead("export", screen, "--out", "a.png", *SMALL).status == 0
    with Image.open("a.png") as picture:
        assert picture.size == (640, 480)
        assert picture.getcolors(100) is None  # more colours than a blank page has


def test_each_option_changes_the_picture(crownhead):
    options = [(), ("--step", 4), ("--lang", "zh"), ("--tab", "use"), ("--set", "stride=level")]
    pictures = set()
    for each in options:
        crownhead("export", "tree", "--out", "a.png", *SMALL, *each)
        pictures.add(Path("a.png").read_bytes())
    assert len(pictures) == len(options)


def test_an_animation_moves_and_rests(crownhead):
    crownhead("export", "tree", "--set", "stride=level", "--out", "a.gif", *SMALL)
    with Image.open("a.gif") as gif:
        durations = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
    assert min(durations) == 50
    assert sum(duration >= 1800 for duration in durations) >= 3


def test_a_pdf_has_a_whole_picture_for_each_step(crownhead):
    crownhead("export", "tree", "--out", "树 (1).pdf", *SMALL)
    pdf = Path("树 (1).pdf").read_bytes()
    streams = re.finditer(rb"/Columns 640 >> /Length (\d+) >>\nstream\n", pdf)
    pictures = [zlib.decompress(pdf[m.end() : m.end() + int(m[1])]) for m in streams]
    assert [len(picture) for picture in pictures] == [480 * (1 + 3 * 640)] * 28
    table = pdf[int(pdf.split()[-2]) :]
    offsets = re.findall(rb"(\d{10}) 00000 n", table)
    assert len(offsets) == pdf.count(b"\nendobj\n")
    assert all(pdf.startswith(b"%d 0 obj" % n, int(at)) for n, at in enumerate(offsets, 1))


def test_slide_notes_narrate_and_keep_the_users_text(crownhead):
    Path("t.csv").write_text("{0}<b>&天氣,go\n晴,Yes\n雨,No\n晴,Yes\n", encoding="utf-8")
    crownhead("export", "tree", "t.csv", "--out", "a.pptx", *SMALL)
    said = notes("a.pptx")
    assert all(said)
    assert any("Try {0}<b>&天氣:" in sentence for sentence in said)
    assert said[-1].startswith("The tree is finished")


def test_a_teachers_lesson_becomes_a_deck(crownhead):
    Path("mine.yaml").write_text(
        "title: Mine\nsteps:\n- {slide: Hello, say: Welcome.}\n"
        "- {show: tree/grow, say: Watch., through: 2}\n"
    )
    crownhead("export", "lessons", "mine.yaml", "--out", "a.pptx", *SMALL)
    said = notes("a.pptx")
    assert (said[:2], len(set(said))) == (["Welcome.", "Watch."], 4)


def test_enjoysport_answers_match_the_book():
    count, *rows, a, b, c, d = answers("concepts", "enjoysport")
    assert count[0].startswith("96 instances and 973 hypotheses")
    assert [row[2] for row in rows] == ["64 left.", "32 left.", "28 left.", "6 left."]
    assert rows[3][:2] == [
        "S = {⟨Sunny, Warm, ?, Strong, ?, ?⟩}",
        "G = {⟨Sunny, ?, ?, ?, ?, ?⟩; ⟨?, Warm, ?, ?, ?, ?⟩}",
    ]
    votes = [vote[0].removesuffix(" of 6 vote positive.") for vote in (a, b, c, d)]
    assert votes == ["Yes: 6", "No: 0", "No class: 3", "No: 2"]


def test_exercises_end_when_no_hypothesis_is_left():
    _, *rows = answers("concepts", "playtennis")
    assert (len(rows), rows[-1]) == (4, ["S = {}", "G = {}", "0 left."])


def test_playtennis_answers_match_the_book():
    entropy, root, sunny, _, rules, verdict = answers("tree", "playtennis")
    assert entropy == ["Entropy([9+, 5−]) = 0.940"]
    assert [line[-5:] for line in root[:-1]] == ["0.247", "0.029", "0.152", "0.048"]
    assert [line[-5:] for line in sunny[:-1]] == ["0.571", "0.971", "0.020"]
    assert (root[-1], len(rules), verdict) == ("ID3 tests Outlook.", 5, ["Yes"])


def test_a_worksheet_comes_with_its_key_or_not_at_all(crownhead, monkeypatch):
    crownhead("export", "concepts", "--worksheet", "--out", "a.pdf")

    def fail_on_key(file, pngs, inches, title):
        if title.endswith("key"):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(formats, "write_pdf", fail_on_key)
    ran = crownhead("export", "concepts", "--worksheet", "--out", "b.pdf")
    assert (ran.status, "No space left" in ran.err) == (2, True)
    assert sorted(path.name for path in Path().iterdir()) == ["a-key.pdf", "a.pdf"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("tree --out a.jpg", "must end in"),
        ("tree --step 99", "the last step is 27"),
        ("tree --step -1", "expected a number"),
        ("tree --tab bowl", "expected one of grow"),
        ("tree --set stride", "NAME=VALUE"),
        ("tree --set stride=leap", "calculation, node, level"),
        ("tree --worksheet --step 1", "takes no --step"),
        ("tree iris --worksheet", "at most 40 examples"),
        ("concepts iris", "Which is positive"),
        ("play --worksheet", "of concepts or tree"),
        ("train --set speed=fast", "never end"),
        ("train run.json --tab bowl", "its own view"),
        ("lessons --tab grow", "its own views"),
        ("lessons missing.yaml", "cannot be read"),
    ],
)
def test_bad_input_is_explained_and_spoils_nothing(crownhead, arguments, complaint):
    Path("a.pdf").write_text("earlier")
    ran = crownhead("export", "--out", "a.pdf", *arguments.split())
    assert ran.status == 2
    assert complaint in ran.err
    assert [path.read_text() for path in Path().iterdir()] == ["earlier"]
