import itertools
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from games import endless

import partizan as pz

HUGE = f"push({'LR' * 30})"
LONG_CALLS = [
    "pz.position(HUGE).value()",
    "pz.Game(HUGE)",
    "pz.verify([HUGE])",
    "pz.position(HUGE).explain()",
    "pz.Game('*3000000000') + pz.Game('{2|1||0} + Tiny(1)')",
    "pz.family('push', 17)",
    "endless(0).value()",
    "pz.ruleset(lambda state, player: itertools.repeat(1))(0).value()",
    "pz.ruleset(lambda state, player: itertools.repeat(1))(0).options('left')",
    "pz.values([HUGE], ThreadPoolExecutor(1))",
]
PRELUDE = f"""
import itertools, signal
from concurrent.futures import ThreadPoolExecutor
import partizan as pz
from games import endless
HUGE = {HUGE!r}
"""


def start(script):
    command = [sys.executable, "-c", PRELUDE + script]
    return subprocess.Popen(command, cwd=Path(__file__).parent, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize("call", LONG_CALLS)
def test_time_runs_out(call):
    names = {}
    exec(PRELUDE, names)
    with pytest.raises(pz.Undecided, match="out of time"), pz.limits(timeout=0.1):
        exec(call, names)
    assert pz.Game("push(RRL)").number * 8 == 13


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_the_work(call):
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
print("started", flush=True)
try:
    {call}
except KeyboardInterrupt:
    print(pz.Game("push(RRL)"))
"""
    with start(script) as process:
        try:
            assert process.stdout.readline() == "started\n"
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            # The benchmarks time this. Here the work would otherwise take hours.
            assert process.communicate(timeout=20)[0] == "13/8\n"
        finally:
            process.kill()


@pytest.mark.parametrize("game", ["pz.position(HUGE)", "endless(0)"])
def test_memory_runs_out(game):
    script = f"""
try:
    {game}.value(max_memory=20 << 20)
except pz.Undecided as error:
    print(error)
"""
    with start(script) as process:
        assert "out of memory at the limit of 20 MiB" in process.communicate()[0]


def test_the_default_limit_on_memory_is_the_commands():
    with pytest.raises(pz.Undecided, match="out of memory at the limit") as caught:
        pz.family("push", 30)
    script = "import sys; from partizan._command import main; main()"
    command = [sys.executable, "-c", script, "table", "push", "--size", "30"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert str(caught.value).split(",")[0] in said


def test_an_outer_limit_binds_an_inner_one():
    with pytest.raises(pz.Undecided, match=r"after 0\.1 s"), pz.limits(timeout=0.1):
        endless(0).value(timeout=1e300)


def test_native_work_lets_other_threads_run():
    ticks, is_done = [], threading.Event()

    def tick():
        while not is_done.wait(0.001):
            ticks.append(time.monotonic())

    thread = threading.Thread(target=tick)
    thread.start()
    began = time.monotonic()
    with pytest.raises(pz.Undecided):
        pz.position(HUGE).value(timeout=1)
    is_done.set()
    thread.join()
    assert any(began + 0.2 < moment < began + 0.8 for moment in ticks)


@pytest.mark.parametrize("game", [pz.position(HUGE), endless(0)])
def test_progress_is_reported_on_this_thread_and_can_stop_the_work(game):
    seen, calls = [], itertools.count()

    def show(progress):
        seen.append((progress.done, threading.get_ident()))
        if next(calls) and progress.done > seen[0][0]:
            raise LookupError

    with pytest.raises(LookupError):
        game.value(progress=show, timeout=60)
    assert {thread for _, thread in seen} == {threading.get_ident()}


def test_progress_can_be_a_line(capsys):
    with pytest.raises(pz.Undecided):
        endless(0).value(progress=True, timeout=1)
    assert "positions found" in capsys.readouterr().err


@pytest.mark.parametrize(
    "limit",
    [
        {"timeout": 0},
        {"timeout": -1},
        {"timeout": float("nan")},
        {"max_memory": 500},
        {"max_memory": "8G"},
    ],
)
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        pz.position("*").value(**limit)


@pytest.mark.skipif(sys.platform != "linux", reason="it caps the address space")
@pytest.mark.parametrize("call", ["pz.verify([HUGE])", "pz.position(HUGE).explain()"])
def test_threads_under_a_cap_on_the_address_space(call):
    script = f"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (1_024_000_000,) * 2)
print(pz.verify(["push(LRLRLRLRL)"]).values)
try:
    {call}
except pz.Undecided as error:
    print(error)
"""
    with start(script) as process:
        assert process.communicate()[0].startswith("numbers\nout of memory")
