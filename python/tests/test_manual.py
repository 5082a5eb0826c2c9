import doctest
import inspect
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


@pytest.fixture
def agent_file(root, tmp_path):
    examples = doctest.DocTestParser().get_examples((root / "docs/python.md").read_text("utf-8"))
    source = next(it.source for it in examples if it.source.startswith("def agent"))
    (path := tmp_path / "main.py").write_text(f"from plywise import connect4\n{source}")
    return str(path)


@pytest.mark.parametrize(
    ("configuration", "opponent"),
    [
        ({"actTimeout": 0.1}, "negamax"),
        ({"columns": 4, "rows": 4, "inarow": 3}, "negamax"),
        ({"columns": 12, "rows": 8, "inarow": 5, "actTimeout": 0.05}, "random"),
    ],
)
def test_the_manuals_agent_wins_inside_kaggle(agent_file, configuration, opponent):
    kaggle = pytest.importorskip("kaggle_environments")
    env = kaggle.make("connectx", configuration)
    ours = env.run([agent_file, opponent])[-1][0]
    assert (ours.status, ours.reward) == ("DONE", 1)
    assert env.run([opponent, agent_file])[-1][1].status == "DONE"


def test_everything_public_has_a_docstring():
    exports = [getattr(it, name) for it in (plywise, connect4, go) for name in it.__all__]
    for export in filter(callable, exports):
        members = [it for name, it in vars(export).items() if not name.startswith("_")]
        for it in [export, *(it for it in members if callable(it) or isinstance(it, property))]:
            assert inspect.getdoc(it), it


def test_importing_needs_no_dask():
    code = "import plywise, sys; assert not {'dask', 'distributed'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
