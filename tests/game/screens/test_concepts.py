import pygame
import pytest

from learners.tables.reading import read_table, read_text

LONG_CHINESE = "天气状况与云量,空气的相对湿度,风力等级描述,是否适合户外运动\n" + "".join(
    f"{sky},{wet},{wind},{go}\n"
    for sky, wet, wind, go in [
        ("阴天并伴有持续的小雨", "非常潮湿令人不适", "狂风大作树枝摇晃", "否"),
        ("晴朗无云阳光十分充足", "干燥舒适", "微风拂面", "是"),
        ("晴朗无云阳光十分充足", "非常潮湿令人不适", "微风拂面", "是"),
    ]
)
TABLES = {
    "chinese": lambda: read_text(LONG_CHINESE).table,
    "negatives only": lambda: read_text("p,q,c\na,x,No\nb,y,No\n").table,
    "twins": lambda: read_text("p,q,c\na,x,No\na,x,Yes\n").table,
    "no rows": lambda: (
        read_text("columns: [{name: a, values: [x]}, {name: c, values: [Yes, No]}]").table
    ),
    "votes": lambda: read_table("votes"),
    "watermelon": lambda: read_table("watermelon"),
}


@pytest.fixture
def concepts(launch):
    return launch("concepts").settle()


def test_the_counter_follows_the_order_of_the_rows(concepts):
    assert "6 hypotheses 973 → 64 → 32 → 28 →" in concepts.press("end").text
    assert "6 hypotheses 973 → 64 → 56 → 12 →" in concepts.press("r").settle().text


def test_stepping_back_gives_the_same_pictures(concepts):
    there = [concepts.press("right").settle().text for _ in range(24)]
    back = [concepts.press("left").settle().text for _ in range(23)]
    assert back == there[-2::-1]
    assert sum("is rejected" in text for text in there) == 4


def test_a_layer_opens_and_a_hypothesis_lights_its_rows(concepts):
    concepts.press(*["right"] * 7).settle().click("6 hypotheses", 0).settle()
    assert concepts.screen.views["boundaries"].lattice.opened == {("layer", 5)}
    place = next(
        p.box.centre
        for p in concepts.press("l", "end").settle().ui.printed
        if p.text.startswith("⟨?, Warm, ?, ?")
    )
    concepts.send(pygame.MOUSEMOTION, pos=place)
    concepts.frame()
    assert concepts.screen.views["boundaries"].lattice.pointed == {(1, 0)}


def test_a_to_d(concepts):
    concepts.screen.show("classify")
    texts = [concepts.settle().text, *(concepts.press("right").settle().text for _ in range(3))]
    assert [
        f"+ {votes} − {6 - votes}" in text for votes, text in zip((6, 0, 3, 2), texts, strict=True)
    ] == [True] * 4


def test_six_questions_find_a_secret_among_64(concepts):
    concepts.screen.show("classify")
    concepts.settle().press("2").settle()
    secret = {(0, 0), (4, 0)}
    game = concepts.screen.views["classify"].secret
    for _ in range(6):
        game_text = concepts.press("y").settle().text
        if not secret <= game.answers[-1].instance:
            game_text = concepts.press("left").settle().press("n").settle().text
    assert "⟨Sunny, ?, ?, ?, Warm, ?⟩" in game_text and "after 6 questions" in game_text


def test_a_point_in_the_wrong_place_empties_the_rectangles(concepts):
    concepts.screen.show("rectangles")
    assert "42 hypotheses" in concepts.settle().text
    area = concepts.region("grid")
    inside_s = area.centre[0], area.centre[1] + area.h / 11.2
    assert "0 hypotheses" in concepts.press("s").click(inside_s).text
    assert "42 hypotheses" in concepts.click(inside_s).text


def test_it_asks_which_class_is_positive(concepts):
    concepts.screen.desk.open(read_table("iris"))
    assert "Which class of Species" in concepts.settle().text
    assert "a value of its own" in concepts.press("1").settle().text


@pytest.mark.parametrize("name", TABLES)
def test_every_tab_copes_with_an_awkward_table(launch, name):
    driver = launch(
        "concepts", size=(1024, 768), language="zh" if name == "chinese" else "en"
    ).settle()
    driver.screen.desk.open(TABLES[name]())
    for tab in driver.screen.views:
        driver.screen.show(tab)
        for key in ["home", *["right"] * (24 if tab == "boundaries" else 5), "2", "y"]:
            assert driver.press(key).settle().layout_faults() == [], (tab, driver.text)
