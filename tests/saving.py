"""Has the window make every kind of file that it saves."""

from game.screens.shell.safety_net import WORK

REOPENED = sorted({"settings.json", "evaluators/一 class.json"}.union(*WORK.values()))
NAMED = ["lessons/own.yaml", "games/own.pdn", "curves/own.csv", "tables/own.yaml"]


def save_everything(driver):
    def name_it(name="own"):
        driver.type(name).press("enter").app.keeper.flush()
        driver.settle()

    driver.press("ctrl+,").click("Dark").press("esc")
    driver.press("1").settle().click("Copy to edit")
    name_it()
    driver.press("1").settle().press("right", "f2", "2").settle().press("end", "right", "s")
    name_it("一 class")
    driver.click("Experiments").settle().press("e")
    name_it()
    driver.click("Experience").settle().press("3").settle()
    driver.press("f2", "3").type("11-15").press("enter").settle().press("f", "ctrl+s")
    name_it()
    driver.click("Puzzles").settle()
    while not driver.screen.puzzles.solved:
        driver.type(driver.press("h").text.partition("Hint: try ")[2].partition(".")[0])
        driver.press("enter").settle()
    for screen in "45":
        driver.press("f2", screen).settle().press("e").settle().press("delete")
    driver.press("ctrl+s")
    name_it()
    driver.press("delete", "ctrl+e", "1").until(lambda: not driver.shell.exporting)
    driver.press("esc", "f2").app.keeper.flush()
    return driver


def reopen_everything(driver):
    """Visit whatever reads a saved file, and return the messages met on the way."""
    heard = []
    for keys in "", "2", "f2 3", "n", "esc [", "f2 4", "f2":
        driver.press(*keys.split()).settle()
        for message in [each for each in driver.app.dialogs if hasattr(each, "body")]:
            heard.append(driver.ui.say(message.body))
            driver.app.dialogs.remove(message)
        driver.frame()
    return heard


def contents(saves):
    return {
        p.relative_to(saves).as_posix(): p.read_bytes() for p in saves.rglob("*") if p.is_file()
    }
