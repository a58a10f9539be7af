from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageSequence
from pptx import Presentation

from game.screens.export import gif
from game.screens.lessons.lesson import read_lesson


def exported(saves):
    return sorted(path.name for path in (saves / "exports").glob("*"))


def export(driver, key):
    """Returns what the closing message said."""
    assert not driver.press("ctrl+e").layout_faults()
    assert not driver.press(key).layout_faults()
    driver.until(lambda: not hasattr(driver.app.dialogs[0], "cancel"), 0.02)
    driver.frame()
    assert not driver.layout_faults()
    said = driver.text
    driver.press("esc").settle()
    return said


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_kind_is_written_and_the_step_is_kept(launch, saves, language):
    driver = launch("concepts", size=(1024, 768), language=language).settle()
    driver.screen.show("collapse")  # it has few steps
    before = driver.settle().press("right").settle().text
    for key in "12345":
        assert driver.ui.say("export.done") in export(driver, key)
        assert driver.text == before
    sheet = driver.ui.say("export.worksheet_name", name="EnjoySport")
    others = [f"EnjoySport.{suffix}" for suffix in ("gif", "pdf", "png", "pptx")]
    assert exported(saves) == [f"{sheet}-key.pdf", f"{sheet}.pdf", *others]


def test_an_earlier_export_is_never_replaced(launch, saves):
    driver = launch("table").settle()
    export(driver, "1")
    export(driver, "1")
    assert exported(saves) == ["PlayTennis (2).png", "PlayTennis.png"]


def test_cancelling_leaves_no_file(launch, saves):
    driver = launch("tree").settle().press("right", "right").settle()
    before = driver.text
    driver.press("ctrl+e", "3")
    for _ in range(5):
        driver.frame(0.02)
    assert "Exporting" in driver.text
    assert driver.press("esc").settle().text == before
    assert exported(saves) == []


def test_a_failure_is_explained(launch, saves):
    driver = launch("tree").settle()
    saves.mkdir(exist_ok=True)
    (saves / "exports").write_text("in the way")
    assert "Nothing was exported" in export(driver, "1")


def test_a_lesson_is_exported_whole_and_stays_where_it_was(launch, saves, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "title: Mine\nsteps:\n- {slide: Hello, say: Welcome.}\n"
        "- {show: tree/grow, say: Watch., through: 2}\n"
        "- {show: train/watch, set: {speed: flat-out}, say: It never stops.}\n"
    )
    driver = launch(size=(1024, 768))
    driver.app.commons.teach(read_lesson(str(file)), 1)
    before = driver.settle().press("pagedown").settle().text
    export(driver, "1")
    export(driver, "3")
    assert driver.text == before
    with Image.open(saves / "exports" / "Mine.png") as picture:
        assert picture.size == (1920, 1080)
    slides = Presentation(saves / "exports" / "Mine.pptx").slides
    said = [slide.notes_slide.notes_text_frame.text for slide in slides]
    assert (len(said), said[0], said[-1]) == (5, "Welcome.", "It never stops.")


def test_cancelling_just_too_late_keeps_the_file(launch, saves):
    driver = launch("table").settle().press("ctrl+e", "1")
    driver.until(lambda: exported(saves), 0.02)
    assert "The export is ready" in driver.press("esc").text
    assert exported(saves) == ["PlayTennis.png"]


def test_a_lesson_exports_from_a_slide_that_has_no_view(launch, saves):
    driver = launch("lessons").settle().press("1").settle().press("ctrl+e", "1")
    assert driver.shell.lesson.step.view is None
    driver.until(lambda: list(saves.glob("exports/*.png")))


def test_a_gif_of_changes_plays_back_as_the_frames_that_were_drawn():
    size, dice, frames = (40, 30), Random(0), []
    picture = Image.new("RGBX", size, "white")
    for _ in range(8):
        x, y = dice.randrange(40), dice.randrange(30)
        picture.paste(dice.choice(["red", "blue", "white"]), (x, y, x + 9, y + 9))
        frames += [picture.copy(), picture.copy()]  # so some frames change nothing
    pixels = [frame.tobytes() for frame in frames]
    parts = [gif.encode_frame(now, was, size, 0.05) for was, now in pairwise([None, *pixels])]
    with Image.open(BytesIO(b"".join(parts) + gif.END)) as film:
        shown = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(film)]
    assert shown == [frame.convert("RGB").tobytes() for frame in frames]


@pytest.mark.parametrize(("language", "hint"), [("en", "Step on"), ("zh", "向前步进")])
def test_hints_show_in_the_window_but_not_in_an_export(launch, saves, language, hint):
    driver = launch("concepts", size=(1024, 768), language=language)
    driver.screen.show("instances")
    on_screen = driver.settle().press("home").ui.script.said
    export(driver, "4")
    first = Presentation(saves / "exports" / "EnjoySport.pptx").slides[0]
    in_deck = first.notes_slide.notes_text_frame.text
    assert on_screen.removeprefix(in_deck).strip().startswith(hint)
    assert "96" in in_deck


def test_the_field_for_a_move_is_left_out_where_nobody_can_type(launch, short_searches):
    driver = launch("play")
    driver.screen.show("analysis")
    assert "type a move" in driver.settle().text
    driver.ui.hints = False
    assert "type a move" not in driver.settle().text
