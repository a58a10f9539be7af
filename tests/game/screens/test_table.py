import pygame
import pytest

from learners.tables.reading import read_table

MESSY = (
    "Week one\nday;sky;heat;go\n1;Sun;1,5;out\n2;sun;2,5;out\n"
    "3;Rain;7O;in\n4;Rain;4,5;in\n5;Sun;5,5;in\n6;Sun;6,5;out\n"
)


@pytest.fixture
def editor(launch):
    return launch("table").settle()


def table(driver):
    return driver.screen.desk.table


def drop(driver, path, text):
    path.write_text(text)
    driver.send(pygame.DROPFILE, file=str(path))
    return driver.settle()


def test_edits_by_key_and_pointer_and_their_undo(editor):
    editor.press("right", "enter").send(pygame.TEXTINPUT, text="晴朗")
    editor.press("enter", "f", "ctrl+down", "space").click("Hot", 0).click("Hot", 0).click("Cool")
    assert table(editor).row(1) == ["D1", "晴朗", "Hot", "High", "Weak", "Yes"]
    assert table(editor).row(0)[2] == "Cool" and table(editor).off == {1}
    editor.press(*["ctrl+z"] * 5)
    assert table(editor).row(0) == read_table("playtennis").row(0) and not table(editor).unsaved


def test_unsaved_edits_survive_a_crash_and_the_opening_of_another_table(editor, launch, saves):
    editor.press("delete").app.keeper.flush()
    again = launch("table").settle()
    assert len(table(again)) == 13 and table(again).unsaved
    again.press("t").click("XOR").settle().app.keeper.flush()
    assert table(again).name == "XOR"
    assert len(read_table(saves / "tables" / "PlayTennis, edited.yaml")) == 13


def test_the_preview_asks_and_its_decisions_can_be_changed(launch, tmp_path, saves):
    driver = drop(launch("home"), tmp_path / "week.csv", MESSY)
    assert "Is that a slip" in driver.press("enter").text and driver.layout_faults() == []
    driver.click("Make it numeric").settle().click("Choose…").click("out").settle()
    driver.click("Set aside").click("Nominal").settle().press("enter").settle()
    opened = table(driver)
    assert opened.positive == "out" and opened.row(1) == ["2", "Sun", "2.5", "out"]
    assert len(opened.attributes) == 3
    driver.press("f", "ctrl+s", "enter").app.keeper.flush()
    assert (tmp_path / "week.csv").read_text() == MESSY
    assert read_table(saves / "tables" / "week.yaml").row(0)[-1] == "in"
    assert "Saved: week" in driver.settle().press("t", *["down"] * 20).text


def test_a_bad_file_says_why_and_changes_nothing(editor, tmp_path):
    assert (
        "Line 3 has 2 cells"
        in drop(editor, tmp_path / "bad.csv", "a,b,c\nx,y,Yes\nx,No\nx,z,No\n").text
    )
    assert table(editor.press("enter", "esc")).name == "PlayTennis"


def test_pasted_cells(editor, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "sky\tgo\r\nsun\tYes\r\nrain\tNo\r\n")
    assert table(editor.press("ctrl+v").settle().press("enter")).row(1) == ["rain", "No"]


def test_the_file_dialog(editor, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "mine.csv").write_text("sky,go\nsun,Yes\nrain,No\n")
    editor.press("ctrl+o", "tab", "tab").send(pygame.TEXTINPUT, text=str(tmp_path))
    editor.press("enter").settle().click("class").settle().click("mine.csv").settle().press("enter")
    assert table(editor).name == "mine"


def test_from_empty_with_a_new_attribute_and_value(editor):
    editor.press("t").click("Start from empty").press("a").type("Mood").press("enter").click("Mood")
    editor.click("Another value").type("calm").press("enter", "esc", "n")
    assert [c.name for c in table(editor).columns][2:] == ["Mood", "Class"]
    assert table(editor).columns[2].values == ("calm",) and len(table(editor)) == 2


def test_a_word_in_a_numeric_cell_is_refused(editor):
    editor.press("t").click("Iris").settle().press("enter").type("long").press("enter")
    assert "is not a number" in editor.text and table(editor).row(0)[0] == "5.1"


def test_a_damaged_working_table_is_kept(launch, saves):
    (saves / "working").mkdir(parents=True)
    (saves / "working" / "tree.yaml").write_text("columns: [")
    assert "is damaged" in launch("table").settle().text
    assert (saves / "working" / "tree.yaml.kept-1").exists()
