"""Life and death."""

import pytest

import plywise
from plywise import go

THREE = "SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]"
TWO_WAYS = "SZ[9]AB[ah:eh]AW[ag:fg][fh][fi]"
DIAGRAM = """
$$W
$$ | . . . . . .
$$ | O O O O O .
$$ | X X X X O .
$$ | . . . X O .
$$ -------------
"""


def test_a_diagram_is_a_problem(tmp_path):
    (path := tmp_path / "problem.txt").write_text(DIAGRAM, "utf-16")
    plain = "White to play\n......\n......\n......\nOOOOO.\nXXXXO.\n...XO."
    for problem in DIAGRAM, DIAGRAM.replace("\n", "\r\n").encode(), path, plain:
        answer = go.life(problem)
        assert (answer.verdict, answer.first_move, answer.proved) == ("dead", "B1", True)
    numbered = DIAGRAM.replace(". . . X", "1 . . X")
    assert go.life(numbered).verdict == go.life(DIAGRAM, "A2", "black").verdict == "alive"
    assert go.life(numbered, moves=0).verdict == "dead"


def test_variations_are_problems_and_an_assumed_mover_is_said_to_be():
    entries = go.life_all(f"(;C[Sheet](;{THREE}C[White kills])(;{THREE}))")
    found = [(it.answer.verdict, it.answer.to_move_assumed) for it in entries]
    assert found == [("dead", False), ("alive", True)]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_keeps_its_order_and_its_good_problems(tmp_path, threads):
    (tmp_path / "two.sgf").write_text(f"(;{THREE}PL[W])(;SZ[9])")
    items = [DIAGRAM + "\nX ?\n. .\n" + DIAGRAM, tmp_path, go.Game.from_sgf(f"(;{THREE})"), "(;B[a"]
    entries = go.life_all(items, what_if=True, nodes=10_000, threads=threads)
    places = [(0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (2, 1), (3, 1)]
    assert [(it.index, it.game) for it in entries] == places
    verdicts = [it.answer and it.answer.verdict for it in entries]
    assert verdicts == ["dead", None, "dead", "dead", None, "alive", None]
    assert entries[0].answer == go.life(DIAGRAM, what_if=True, nodes=10_000)
    assert entries[4].file.endswith("two.sgf") and "no group" in entries[4].error
    assert go.life_all([]) == []
    with pytest.raises(TypeError, match=r"Path\('book/'\)"):
        go.life_all("book/")
    with pytest.raises(FileNotFoundError):
        go.life_all(tmp_path / "missing")


def test_a_record_poses_its_start_and_a_game_its_end():
    sgf = f"(;{THREE};W[ai])"
    answer = go.life(sgf)
    assert (answer.defender, answer.to_move, answer.verdict) == ("black", "white", "dead")
    assert answer.proved and answer.first_move == "B1" and answer.line[0] == ("white", "B1")
    assert answer.what_if is answer.tree is answer.check is None
    assert "B1 kills" in str(answer) and "<svg" in answer._repr_svg_()
    for later in go.life(sgf.encode(), moves=1), go.life(go.Game.from_sgf(sgf)):
        assert (later.to_move, later.verdict, later.first_move) == ("black", "alive", "B1")


@pytest.mark.parametrize("at", ["A2", (7, 0), 63, ["A2", "D1"], ("A2", "D1"), [(7, 0)]])
def test_a_group_is_chosen_by_any_form_of_point(at):
    answer = go.life(f"(;{THREE}MA[ag])", at, "white", region=["A1", "B1", "C1"])
    assert (answer.defender, answer.verdict, len(answer.region)) == ("black", "dead", 8)


def test_what_if_tree_and_check():
    answer = go.life(f"(;{TWO_WAYS};W[ei]C[RIGHT])", what_if=True, tree=True, check=True)
    assert [it.point for it in answer.what_if if it.best] == ["B1", "E1"]
    assert (answer.what_if[-1].point, answer.what_if[-1].verdict) == ("pass", "alive")
    [finding] = answer.check.findings
    assert (finding.kind, finding.moves) == ("missing", [("white", "B1")])
    again = go.life(answer.tree, check=True).check
    assert again.checked > 2 and not again.findings


@pytest.mark.parametrize("budget", [{"seconds": 0.01}, {"nodes": 1000}])
def test_the_budget_stops_a_search(budget):
    region = [(row, column) for row in range(9) for column in range(9)]
    assert not go.life("(;AB[ee]AW[aj:jj][ja:ji])", "E15", region=region, **budget).proved


@pytest.mark.parametrize(
    ("problem", "options", "error", "words"),
    [
        (f"(;{THREE})", {"at": "A1"}, ValueError, "no stone"),
        (f"(;{THREE})", {"at": ["A2", "A3"]}, ValueError, "one colour"),
        (f"(;{THREE})", {"region": "A1"}, TypeError, "list of points"),
        (f"(;{THREE})", {"region": ["pass"]}, ValueError, "no point"),
        (f"(;{THREE})", {"moves": 1}, ValueError, "ends at move 0"),
        (f"(;{THREE})", {"seconds": 0}, ValueError, "above 0"),
        (f"(;{THREE};B[ah])", {"moves": 1}, plywise.MoveError, "occupied"),
        (f"(;{THREE};B[a", {}, plywise.SgfError, "line 1"),
        ("X O .\n. .\n. . .", {}, plywise.SgfError, "line 2"),
        (DIAGRAM, {"check": True}, ValueError, "for SGF"),
        (DIAGRAM, {"moves": 2}, ValueError, "ends at move 0"),
        (go.Game(9), {"moves": 1}, ValueError, "not a Game"),
        (go.Game(9), {}, ValueError, "no group is in question"),
        (go.Game(9), {"check": True}, ValueError, "for SGF"),
        (None, {}, TypeError, "Game or SGF"),
    ],
)
def test_bad_input_names_its_cause(problem, options, error, words):
    with pytest.raises(error, match=words):
        go.life(problem, **options)


def test_a_race_and_a_connection_have_their_goals():
    board = "(;SZ[11]AB[cj:ek][di][ei][fg:jh][hi:ji][jj][jk]"
    board += "AW[ag:eh][ai:ci][aj][ak][fi][gi][fj:hj][gk][hk])"
    race = go.life(board, ["C1", "G1"], "black", nodes=100_000)
    assert (race.goal, race.verdict, race.proved) == ("race", "alive", True)
    assert race.race[0] == go.RaceCount("black", 2, 0, 1, 0) and "G1" in race.other
    joint = go.life("(;SZ[9]AB[dd][ed][df][ef])", ["D6", "D4"], "white", goal="connect")
    assert joint.verdict == "connected"
    with pytest.raises(ValueError, match="one colour"):
        go.life(board, ["C1", "G1"], goal="connect")


def test_an_attempt_is_judged_by_the_tree_or_else_by_the_solver():
    bare = "(;SZ[9]AB[ah:dh][di]AW[ag:eg][eh][ei]PL[W]"
    wrong = go.attempt(bare + ")", ["A1"])
    assert (wrong.standing, wrong.reply, wrong.by_tree) == ("failed", "B1", False)
    right = go.attempt(bare + ";W[bi]C[RIGHT])", ["B1"])
    assert (right.standing, right.by_tree) == ("solved", True)
    assert go.attempt(go.Game.from_sgf(bare + ")"), ["B1"]).standing == "solved"
    with pytest.raises(ValueError, match="move 2"):
        go.attempt(bare + ")", ["B1", "B1"])
