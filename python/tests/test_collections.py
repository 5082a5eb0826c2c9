import csv
import gzip
import pickle
import shutil
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from plywise import go

SOUND = "(;SZ[5]RE[W+R]AB[ba];W[aa];B[ab];W[];B[cd];W[ee])"
FIELDS = ["stones", "liberties", "legal", "to_move", "move", "result"]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "games").mkdir()
    (folder / "a.sgf").write_text(SOUND + "(;SZ[5];B[aa]\n;W[aa])(;SZ[9];B[aa])(;SZ[5];B[cc])")
    (folder / "b.sgf").write_text("(;SZ[5];B[aa];W[b")
    (folder / "c.zip").write_text("not an archive")
    return folder


def joined(batches):
    batches = list(batches)
    return {name: np.concatenate([getattr(it, name) for it in batches]) for name in FIELDS}


def test_check_reports_every_game_and_file(folder):
    reports = go.check(folder)
    assert [it.is_sound for it in reports] == [True, False, True, True, False, False]
    assert reports[0].stones == {"black": 3, "white": 1}
    assert reports[1].faults == [go.Fault(2, "white", "A5", "occupied", True, 2, 2)]
    assert reports[5].file == str(folder / "c.zip") and reports[5].error
    assert go.check([str(folder)] * 20, threads=3) == reports * 20


@pytest.mark.parametrize("call", [go.check, go.Batches])
def test_a_mistyped_path_is_an_error(call, folder):
    with pytest.raises(FileNotFoundError, match="gaems"):
        call([folder, folder / "gaems"])


def test_batches_have_one_size_and_list_what_they_skip(folder, caplog):
    batches = go.Batches(folder, 4, size=5)
    assert [len(batch) for batch in batches] == [4, 2]
    reasons = [(2, "illegal"), (3, "size"), (1, "damaged"), (0, "unreadable")]
    assert [(it.game, it.reason) for it in batches.skipped] == reasons
    assert "move 2, White A5" in batches.skipped[0].message
    assert next(batches, None) is None and caplog.text.count("games skipped: 4") == 1
    assert [len(batch) for batch in go.Batches(folder, 4, size=5, drop_last=True)] == [4]
    assert [len(batch) for batch in go.Batches(folder, 3, size=5)] == [3, 3]


@pytest.mark.parametrize("layout", ["plain", "openspiel", "pettingzoo"])
def test_batches_hold_the_position_before_each_move(folder, layout):
    arrays = joined(go.Batches(folder, 2, size=5, layout=layout))
    assert arrays["to_move"].tolist() == [2, 1, 2, 1, 2, 1]
    assert arrays["result"].tolist() == [1, -1, 1, -1, 1, 0]
    game = go.Game.from_sgf(SOUND, moves=0, layout=layout)
    for at in range(5):
        assert np.array_equal(arrays["stones"][at], game.to_array())
        assert np.array_equal(arrays["liberties"][at], game.liberties())
        assert np.array_equal(arrays["legal"][at], game.legal_mask())
        game.play(arrays["move"][at])
    assert game.moves == go.Game.from_sgf(SOUND).moves


@pytest.mark.parametrize("layout", ["plain", "openspiel", "pettingzoo"])
def test_symmetries_are_numpys(folder, layout):
    def turn(array, k, rows=1):
        array = array.swapaxes(rows, rows + 1) if k & 4 else array
        return np.flip(array, [axis for axis, bit in [(rows, 2), (rows + 1, 1)] if k & bit])

    def grid(flags):
        return flags[:, :25].reshape(-1, 5, 5)

    once = joined(go.Batches(folder, size=5, layout=layout))
    eight = joined(go.Batches(folder, 7, size=5, layout=layout, symmetries=True))
    for k in range(8):
        it = {name: array[k::8] for name, array in eight.items()}
        rows = 2 if layout == "openspiel" else 1
        assert np.array_equal(it["stones"], turn(once["stones"], k, rows))
        assert np.array_equal(it["liberties"], turn(once["liberties"], k))
        assert np.array_equal(grid(it["legal"]), turn(grid(once["legal"]), k))
        assert np.array_equal(grid(np.eye(26)[it["move"]]), turn(grid(np.eye(26)[once["move"]]), k))
        assert it["legal"][:, 25].all() and np.array_equal(it["result"], once["result"])


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_is_a_folder(folder, kind):
    archive = shutil.make_archive(folder, kind, folder)
    assert len(go.check(archive)) == len(go.check(folder))
    packed, loose = (joined(go.Batches(path, size=5)) for path in (archive, folder))
    assert all(np.array_equal(packed[name], loose[name]) for name in FIELDS)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_is_flat(tmp_path):
    (path := tmp_path / "games.sgf").write_text("(;B[aa];W[bb];B[cc];W[dd];B[ee])" * 200)
    code = """
import re, sys
from plywise import go
for copies in (20, 1000):
    assert sum(map(len, go.Batches([sys.argv[1]] * copies))) == 1000 * copies
    print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""
    few, many = map(int, subprocess.check_output([sys.executable, "-c", code, path]).split())
    assert many < few + 8192


def test_real_games_have_the_moves_that_sgfmill_finds(data):
    reports = go.check(data / "sgf/pro", rules="japanese")
    with (data / "sgf/expected.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["file"][:4] == "pro/"]
    assert sum(it.moves for it in reports) == sum(int(row["moves"]) for row in rows)

    usable = [it for it in reports if it.is_sound and (it.width, it.height) == (19, 19)]
    batches, positions = go.Batches(data / "sgf/pro", 4096, rules="japanese"), 0
    for batch in batches:
        assert batch.legal[np.arange(len(batch)), batch.move].all()
        positions += len(batch)
    assert positions == sum(it.moves for it in usable)
    assert len(batches.skipped) == len(reports) - len(usable)


def test_every_file_is_read_or_logged(tmp_path, caplog):
    (tmp_path / "a.sgfs").write_text("(;B[aa])\n(;B[bb])")
    (tmp_path / "b.sgf.gz").write_bytes(gzip.compress(b"(;B[cc])"))
    (tmp_path / "c.gib").write_text("\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n")
    (tmp_path / "d.7z").write_bytes(b"7z")
    assert [it.moves for it in go.check(tmp_path)] == [1] * 4
    assert joined(go.Batches(tmp_path))["move"].tolist() == [0, 20, 40, 60]
    assert caplog.text.count("d.7z; unpack") == 2


def test_a_report_describes_its_game_and_its_name_opens(tmp_path):
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr("d/a.sgf", "(;RE[W+R]DT[2024]EV[Cup]BR[3k]WR[1k]HA[2];W[aa])")
        archive.writestr("b.sgf", "(;AB[dp][pd];W[ss])")
    a, b = go.check(tmp_path)
    facts = (a.result, a.date, a.event, a.black_rank, a.white_rank, a.handicap)
    assert facts == ("W+R", "2024", "Cup", "3k", "1k", 2)
    assert a.fingerprint and a.fingerprint == b.fingerprint
    assert go.check(a.file) == [a]
    assert (next(go.Batches(a.file)).stones == 1).sum() == 2


def test_an_encoding_can_be_given(tmp_path):
    data = "(;B[aa])".encode("utf-16-le")
    (tmp_path / "a.sgf").write_bytes(data)
    assert len(next(go.Batches(tmp_path, encoding="UTF-16LE"))) == 1
    assert len(go.Game.from_sgf(data, encoding="UTF-16LE").moves) == 1
    with pytest.raises(ValueError, match="klingon"):
        go.Batches(tmp_path, encoding="klingon")


def test_a_forced_move_gives_no_position_and_survives_a_pickle(tmp_path):
    text = "(;SZ[5]RU[koSIMPLEscoreAREAtaxNONEsui1]AB[ab][ba]AW[bb][ca];W[aa];B[ba]KO[];W[ee])"
    (tmp_path / "a.sgf").write_text(text)
    batch = next(go.Batches(tmp_path, size=5))
    assert batch.move.tolist() == [0, 24] and batch.stones[1, 0, :2].tolist() == [0, 1]
    game = go.Game.from_sgf(text)
    loaded = pickle.loads(pickle.dumps(game))
    assert loaded == game and "koSIMPLEscoreAREAtaxNONEsui1" in loaded.to_sgf()
