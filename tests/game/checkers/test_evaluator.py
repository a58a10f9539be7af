import json

import pytest

from game import storage
from game.checkers.evaluator import ZERO, Evaluator


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"weights": [1, 2]}, "needs 7 weights, not 2"),
        ({"weights": [0, 0, 1e300, 0, 0, 0, 0]}, "w2 must lie within"),
        ({"games": -1}, "games must be"),
        ({"features": "mine"}, "features"),
    ],
)
def test_a_file_with_wrong_contents_is_refused(tmp_path, changes, complaint):
    path = tmp_path / "learner.json"
    storage.save(path, ZERO)
    assert storage.load(path, Evaluator) == ZERO
    path.write_text(json.dumps({**json.loads(path.read_text()), **changes}))
    with pytest.raises(storage.SaveError, match=complaint):
        storage.load(path, Evaluator)


def test_a_weight_that_is_no_number_is_refused():
    with pytest.raises(ValueError, match="w0"):
        Evaluator(weights=(float("nan"),) * 7)
