"""The labelling example, on two workers that listen only on loopback."""

import csv
import random
import subprocess
import sys
import time

import pytest

from plywise import MoveError, connect4

distributed = pytest.importorskip("distributed")
psutil = pytest.importorskip("psutil")

LOOPBACK = "127.0.0.1"
PARTS, ROWS = 80, 3


@pytest.fixture(scope="module")
def cluster():
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host=LOOPBACK,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"},
    ) as cluster:
        processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
        assert {it.laddr.ip for each in processes for it in each.net_connections()} == {LOOPBACK}
        yield cluster


def late_game(rng):
    position = connect4.Position()
    while len(position.moves) < 26:
        position.play(rng.choice(position.legal_mask().nonzero()[0]))
        if position.is_over:
            position = connect4.Position()
    return "".join(str(column + 1) for column in position.moves)


def test_an_interrupted_run_loses_and_doubles_no_row(cluster, root, tmp_path):
    rng = random.Random(1)
    games = [late_game(rng) for _ in range(PARTS * ROWS - 3)]
    lines = [*games[:5], "4444444", *games[5:], games[0]]
    source, folder = tmp_path / "positions.txt", tmp_path / "labels"
    source.write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
    script = root / "examples/label_positions.py"
    command = [sys.executable, script, cluster.scheduler_address, source, folder, "--rows"]

    def parts():
        return {path: path.stat().st_ino for path in sorted(folder.glob("part-*.csv"))}

    with subprocess.Popen([*command, str(ROWS)]) as run:
        while not parts() and run.poll() is None:
            time.sleep(0.002)
        run.kill()
    kept = parts()
    assert 0 < len(kept) < PARTS
    (folder / f"part-{PARTS - 1:06}.partial").write_text("half a part")

    subprocess.run([*command, str(ROWS)], check=True, timeout=120)
    assert len(parts()) == PARTS and kept.items() <= parts().items()
    rows = [row for path in parts() for row in csv.reader(path.read_text().splitlines()[1:])]
    assert [(int(row[0]), row[1]) for row in rows] == list(enumerate(lines, 1))
    assert "move 7" in rows.pop(5)[-1]
    scores = connect4.column_scores([*games, games[0]]).tolist()
    assert [list(map(int, row[2:9])) for row in rows] == scores

    other = subprocess.run([*command, "4"], capture_output=True, text=True)
    assert other.returncode == 1 and "another --rows" in other.stderr


def test_objects_and_errors_travel(cluster):
    with distributed.Client(cluster) as client:
        position = connect4.Position("2233", size=(4, 4))
        assert client.submit(connect4.analyze, position).result() == connect4.analyze(position)
        error = client.submit(connect4.solve, "48").exception()
        assert isinstance(error, MoveError) and (error.move, error.reason) == (2, "off-board")
