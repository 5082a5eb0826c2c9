import pytest

from plywise import go

ATARI = {"stone": "A1", "chain_size": 1, "liberty": "A2"}
FAULT = {"move": 1, "color": "black", "point": "A1", "reason": "ko", "main_line": True}


@pytest.mark.parametrize(
    ("cls", "json", "field"),
    [
        (go.Atari, ATARI | {"added": 1}, "added"),
        (go.Atari, ATARI | {"liberty": None}, "liberty"),
        (go.Fault, FAULT | {"line": 1, "column": "1"}, "column"),
        (go.Report, {"file": "a.sgf", "game": 1}, "moves"),
    ],
)
def test_a_field_that_is_added_retyped_or_removed_fails_a_test(cls, json, field):
    with pytest.raises(AssertionError, match=f"'{field}'"):
        cls._from_json(json)
