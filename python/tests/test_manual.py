import doctest
import inspect
import random
import subprocess
import sys

import pytest

import plywise
from plywise import connect4, go


@pytest.mark.parametrize("page", ["python.md", "python-training.md"])
def test_examples_print_what_the_manual_says(root, monkeypatch, page):
    monkeypatch.chdir(root)
    result = doctest.testfile(f"docs/{page}", module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


@pytest.mark.parametrize(("size", "start"), [((5, 4), ""), ((7, 6), "4444441111773226")])
def test_the_manuals_agent_gets_at_least_the_score(root, size, start):
    examples = doctest.DocTestParser().get_examples((root / "docs/python.md").read_text("utf-8"))
    names = {"connect4": connect4}
    exec(next(it.source for it in examples if it.source.startswith("def agent")), names)
    rng = random.Random(1)
    for _ in range(10):
        position = connect4.Position(start, size=size)
        position.play(rng.choice(position.legal_mask().nonzero()[0]))
        mark, score = position.to_move, connect4.solve(position)
        while not position.is_over:
            if position.to_move == mark:
                assert connect4.solve(position) >= score
                observation = {"board": position.to_array(layout="kaggle").tolist(), "mark": mark}
                position.play(names["agent"](observation, {"columns": size[0], "rows": size[1]}))
            else:
                position.play(rng.choice(position.legal_mask().nonzero()[0]))
        assert score < 0 or position.winner == mark or (score == 0 and position.winner is None)


def test_everything_public_has_a_docstring():
    exports = [getattr(it, name) for it in (plywise, connect4, go) for name in it.__all__]
    for export in filter(callable, exports):
        members = [it for name, it in vars(export).items() if not name.startswith("_")]
        for it in [export, *(it for it in members if callable(it) or isinstance(it, property))]:
            assert inspect.getdoc(it), it


def test_importing_needs_no_dask():
    code = "import plywise, sys; assert not {'dask', 'distributed'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
