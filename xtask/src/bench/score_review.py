#!/usr/bin/env python3
"""Put the findings of `go review --json` to KataGo's analysis engine. It needs sgfmill.

plywise go review --json games/ | score_review.py katago analysis -model NET -config CONFIG

It prints each finding with KataGo's figures, and then the totals. `points` is the mover's lead
after the better move, or for a wasted one before it, less that after the move. `taken` and `safe`
say whose the stones are in the two lines, from 1 for their owner's to -1.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

from sgfmill import common, sgf

VISITS = 16
Json = dict[str, Any]


def judge(engine: subprocess.Popen[str], file: str, finding: Json) -> Json:
    assert engine.stdin and engine.stdout
    game = sgf.Sgf_game.from_bytes(Path(file).read_bytes(), override_encoding="latin-1")
    nodes = game.get_main_sequence()
    # Fox puts each handicap stone in a node of its own.
    stones = [
        (side, common.format_vertex(at))
        for node in nodes
        for side, setup in zip("bw", node.get_setup_stones(), strict=False)
        for at in setup
    ]
    plays = [node.get_move() for node in nodes if node.get_move()[0]]
    moves = [(side, common.format_vertex(at)) for side, at in plays[: finding["move"]]]
    assert moves[-1][1] == finding["point"]
    mover, side = moves[-1][0], game.get_size()
    owner = mover if finding["kind"] != "missed" else common.opponent_of(mover)
    points = [common.move_from_vertex(stone, side) for stone in finding["stones"]]

    def ask(line: list[tuple[str, str]]) -> tuple[float, float]:
        assert engine.stdin and engine.stdout
        query = {
            "id": "0",
            "initialStones": stones,
            "moves": line,
            "rules": "chinese",
            "komi": 0.5 if stones else 7.5,
            "boardXSize": side,
            "boardYSize": side,
            "maxVisits": VISITS,
            "includeOwnership": True,
            "overrideSettings": {"reportAnalysisWinratesAs": "BLACK"},
        }
        print(json.dumps(query), file=engine.stdin, flush=True)
        answer = json.loads(engine.stdout.readline())
        shares = [answer["ownership"][(side - 1 - y) * side + x] for y, x in points]
        lead, share = answer["rootInfo"]["scoreLead"], statistics.mean(shares)
        return lead if mover == "b" else -lead, share if owner == "b" else -share

    better = [(mover, finding["better"])] if finding["better"] else []
    (lead, share), (best_lead, best_share) = ask(moves), ask(moves[:-1] + better)
    taken, safe = (best_share, share) if finding["kind"] == "missed" else (share, best_share)
    return {"points": round(best_lead - lead, 1), "taken": round(taken, 2), "safe": round(safe, 2)}


def is_borne_out(row: Json) -> bool:
    """Whether wasted stones are lost, or the move shifts others a quarter of the way or more."""
    return bool(
        row["taken"] < -0.5 if row["kind"] == "wasted" else row["safe"] - row["taken"] > 0.5
    )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    reviews, rows = [json.loads(line) for line in sys.stdin], []
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as katago:
        for review in reviews:
            for found in review["findings"]:
                row = {"file": review["file"], "move": found["move"], "kind": found["kind"]}
                rows.append(row | judge(katago, review["file"], found))
                print(json.dumps(rows[-1]), flush=True)
    losses = [row["points"] for row in rows]
    print(
        f"{len(rows)} findings in {len(reviews)} games: "
        f"{sum(map(is_borne_out, rows))} borne out, "
        f"{sum(loss >= 2 for loss in losses)} cost 2 points or more, "
        f"{sum(loss <= 0 for loss in losses)} cost nothing, "
        f"median {statistics.median(losses or [0]):.1f}"
    )
