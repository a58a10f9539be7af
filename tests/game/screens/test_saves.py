import json

import pytest


def use_everything(driver):
    driver.press("2").settle().press("end", "right", "s").type("一 class").press("enter")
    driver.press("f2", "3").type("11-15").press("enter").settle().press("f")
    driver.press("ctrl+,").click("Dark").press("esc")
    driver.app.keeper.flush()
    return driver


def test_all_is_there_without_the_app_having_closed(launch):
    first = use_everything(launch())
    second = launch("play")
    assert second.screen.sitting == first.screen.sitting
    assert second.shell.settings.theme == "dark"
    assert "一 class" in second.press("n").click("Textbook learner").text
    assert "After 1 game" in launch("train").settle().text


@pytest.mark.parametrize(
    "name", ["settings.json", "game.json", "training.json", "evaluators/一 class.json"]
)
def test_a_damaged_save_is_reported_and_kept(launch, saves, name):
    use_everything(launch()).shell.close()
    damaged = (saves / name).read_bytes()[:-9]
    (saves / name).write_bytes(damaged)
    driver, heard = launch(), ""
    for key in "2", "f2", "3", "n":
        heard += driver.text
        driver.press("esc", key).settle()
    assert "is damaged" in heard + driver.text
    assert (saves / f"{name}.kept-1").read_bytes() == damaged


def test_a_saved_game_with_an_illegal_move_is_damaged(launch, saves):
    use_everything(launch()).shell.close()
    saved = json.loads((saves / "game.json").read_bytes())
    (saves / "game.json").write_text(json.dumps(saved | {"moves": ["1-32", "22-18"]}))
    assert "game.json is damaged" in launch("play").text


def test_a_newer_save_is_left_alone(launch, saves):
    saves.mkdir()
    (saves / "game.json").write_text('{"format": 99}')
    driver = launch("play")
    assert "newer Crownhead" in driver.text
    driver.press("enter").type("11-15").press("enter").app.keeper.flush()
    assert (saves / "game.json").read_text() == '{"format": 99}'


def test_a_folder_that_cannot_be_written_is_reported_once(launch, saves):
    saves.write_text("a file is in the way")
    driver = launch("play").press("f")
    driver.app.keeper.flush()
    assert "could not be saved" in driver.settle().text
    driver.press("enter", "f").app.keeper.flush()
    assert "could not be saved" not in driver.settle().text


@pytest.mark.parametrize(("name", "objection"), [("../up", "cannot be"), ("一 class", "is taken")])
def test_a_bad_name_saves_nothing(launch, saves, name, objection):
    driver = use_everything(launch()).press("f2", "2", "s").type(name).press("enter")
    driver.app.keeper.flush()
    assert objection in driver.text
    assert len(list(saves.rglob("*.json"))) == 4
