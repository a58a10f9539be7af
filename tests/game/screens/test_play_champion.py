def test_a_top_level_brings_the_champion_which_explains_itself_and_is_saved(launch):
    driver = launch("play").press("n").click("Casual").click("Expert").press("enter")
    driver.type("11-15").press("enter").settle().settle()
    assert "Expert · Champion" in driver.text
    assert "Regions" in driver.press("w").settle().text
    assert driver.layout_faults() == []
    driver.app.keeper.flush()
    assert launch("play").screen.sitting == driver.screen.sitting
