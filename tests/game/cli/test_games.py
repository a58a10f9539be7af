from pathlib import Path

import pytest

TEXT = """[Black "Wyllie, James"] [White "Martins, R."] 1. 11-15 22-18 2. 9-13 1-0
[Black "Tinsley, M."] [FEN "W:W18:B14"] 1. 18x9 0-1
[FEN "nonsense"] *
"""


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "club.pdn").write_text(TEXT)
    return path


def test_each_game_has_its_plies_last_position_and_error(crownhead, file):
    bad, good, boardless = crownhead("games", file, "--json").json["games"]
    assert (good["plies"], good["fen"], good["error"]) == (1, "B:W9:B", None)
    assert bad["plies"] == 2 and "2. 9-13" in bad["error"]
    assert boardless["fen"] is None and "FEN" in boardless["error"]


def test_people_get_a_table_and_can_search_it(crownhead, file):
    out = crownhead("games", file, "--player", "james wyllie").out
    assert "Game 1, from line 1: move 2. 9-13" in out
    assert "Martins" in out and "Tinsley" not in out


def test_sound_games_are_written_but_never_over_the_input(crownhead, file):
    assert "Wrote 1 of 3" in crownhead("games", file, "--out", "new.pdn").err
    assert Path("new.pdn").read_text().endswith('[FEN "W:W18:B14"]\n1... 18x9 *\n')
    assert crownhead("games", file, "--out", file).status == 2
    assert file.read_text() == TEXT


@pytest.mark.parametrize("data", [b"", bytes(range(256)), b'[GameType "20"] 1. 32-28 *'])
def test_a_file_with_no_english_game_is_bad_input(crownhead, file, data):
    file.write_bytes(data)
    ran = crownhead("games", file, "--json")
    assert (ran.status, ran.out) == (2, "") and "club.pdn" in ran.err
