"""Long calls let other threads run, and stop on Ctrl-C."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends a signal")

# The timer's thread can send the signal only if the call has released the GIL.
SCRIPT = """
import os, pathlib, signal, sys, threading
from plywise import connect4, go
signal.signal(signal.SIGINT, signal.default_int_handler)
hard, pipe = connect4.Position(size=(9, 8)), sys.argv[1]
threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(connect4.solve(connect4.Position("112233", size=(9, 8))))
"""


@pytest.mark.parametrize(
    "call",
    [
        "connect4.solve(hard)",
        "connect4.column_scores([hard] * 100)",
        "connect4.analyze(hard)",
        "connect4.review(hard.what_if(0))",
        "go.life('(;AB[ee]AW[aj:jj][ja:ji])', 'E15', region=[divmod(n, 9) for n in range(81)])",
        "go.life_all(['(;AB[cc][dd][dc]MA[cc]AW[ag:gg][ga:gf])'] * 1000)",
        "go.life_all(pathlib.Path(pipe))",
        "go.check(pipe)",
        "next(go.Batches(pipe))",
    ],
)
def test_ctrl_c_stops_a_call_and_the_next_one_works(call, tmp_path):
    os.mkfifo(pipe := tmp_path / "silent.sgf")
    command = [sys.executable, "-c", SCRIPT.format(call=call), pipe]
    assert subprocess.check_output(command, text=True, timeout=30) == "33\n"
