import contextvars
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
import readers
import settings
from distributed import Client, LocalCluster
from games import STALK, cutcake, endless, fatal

import partizan as pz


def processes(method):
    return ProcessPoolExecutor(2, mp_context=multiprocessing.get_context(method))


@pytest.fixture(scope="module", params=["threads", "fork", "spawn"])
def executor(request):
    with ThreadPoolExecutor(2) if request.param == "threads" else processes(request.param) as pool:
        yield pool


def test_every_kind_of_position_travels(executor):
    limit = 3

    @pz.ruleset(picture=lambda tokens: ["L" * tokens])
    def local(tokens, player):
        return [-local(tokens - k) for k in range(1, min(tokens, limit) + 1)]

    stalk = pz.Rules(STALK)
    games = [*pz.family("push", 3), *stalk.family(3), *(local(n) for n in range(9)), "^", 2]
    games += [cutcake((2, n)) - stalk("LR") for n in range(1, 9)]
    for limit in (3, 2):
        found = pz.values(games, executor, batch_size=7)
        assert found == pz.values(games)
        assert pz.values([local(8)], executor) == [pz.Game(f"*{8 % (limit + 1)}")]
    assert pz.values([], executor) == []


def test_failures_come_back(executor):
    with pytest.raises(ZeroDivisionError):
        pz.values([pz.ruleset(lambda state, player: [1 // state])(0)], executor)
    with pytest.raises(pz.Undecided, match="out of time"):
        pz.values([endless(0)], executor, timeout=0.3)
    seen = []
    assert pz.values(["1", "2"], executor, progress=seen.append) == [1, 2]
    assert (seen[-1].done, seen[-1].total) == (2, 2)


def count_positions():
    return pz.verify(["push(RRLRL)"]).positions


def test_parallel_work_in_a_forked_process():
    expected = count_positions()
    with processes("fork") as pool:
        assert pool.submit(count_positions).result(timeout=60) == expected


def cluster_in(folder, has_processes=True):
    return LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=has_processes,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        local_directory=str(folder),
        # With no address, the scheduler's HTTP server would listen on every interface.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def test_a_dask_cluster_loses_a_worker_and_no_value(tmp_path):
    marker, cluster = tmp_path / "killed", cluster_in(tmp_path)
    # It is defined here, as it would be in a notebook, so that the workers cannot import it.
    heap = pz.ruleset(lambda count, player: [fatal((count, str(marker)))] * (player == pz.LEFT))
    with cluster, Client(cluster) as client:
        workers = set(client.run(lambda: __import__("os").getpid()).values())
        found = pz.values(map(heap, range(50)), client.get_executor(), batch_size=5, timeout=120)
        assert pz.values(["push(RRL)"], client) == [pz.Game("13/8")]
    assert len(workers) == 2 and int(marker.read_text()) in workers
    assert found == list(range(1, 51))


PROMPT = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
import cloudpickle, partizan as pz
@pz.ruleset
def own(tokens, player):
    return [own(tokens - K)] if tokens >= K and player == pz.LEFT else []
with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context({method!r})) as pool:
    for K in (1, 2, 3):
        code = f"__import__('pickle').loads({{cloudpickle.dumps(own(6))}}).value()"
        print(*pz.values([own(6)], pool), pool.submit(eval, code).result())
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_ruleset_from_a_prompt_travels_with_its_variables(method):
    command = [sys.executable, "-c", PROMPT.format(method=method)]
    assert subprocess.check_output(command, text=True).splitlines() == ["6 6", "3 3", "2 2"]


def sweep(executor, monkeypatch):
    for take in (1, 2, 3):
        monkeypatch.setattr(settings, "TAKE", take)
        monkeypatch.setattr(settings.Defaults, "take", take)
        monkeypatch.setattr(readers, "TAKE", take)
        monkeypatch.setattr(readers.Move.TAKE, "size", take)
        readers.remembered.cache_clear()
        for way in readers.WAYS:
            assert pz.values([readers.heap(6, way=way)], executor) == [6 // take], way


def test_a_modules_variables_travel(executor, monkeypatch):
    sweep(executor, monkeypatch)


@pytest.mark.parametrize("has_processes", [True, False])
def test_a_modules_variables_travel_to_dask(has_processes, tmp_path, monkeypatch):
    with cluster_in(tmp_path, has_processes) as cluster, Client(cluster) as client:
        sweep(client, monkeypatch)


def test_a_modules_own_error_comes_back(executor):
    with pytest.raises(readers.Illegal):
        pz.values([readers.heap(6, way="no such way")], executor)

    with pytest.raises(KeyError, match="Defaults"):
        pz.values([pz.ruleset(lambda state, player: {}[state])(settings.Defaults())], executor)

    class Local(Exception):
        pass

    def fail(state, player):
        raise Local(state)

    with pytest.raises(Local, match="7"):
        pz.values([pz.ruleset(fail)(7)], executor)


def test_a_thread_has_the_callers_context():
    take = contextvars.ContextVar("take", default=1)
    game = pz.ruleset(lambda state, player: [pz.Game(take.get())] * (player == pz.LEFT))
    take.set(2)
    with ThreadPoolExecutor(1) as pool:
        assert pz.values([game(0)], pool) == [3]


def test_a_worker_with_another_environment_refuses(monkeypatch):
    game = pz.ruleset(lambda state, player: [pz.Game(os.environ["PZ_VALUE"])])
    monkeypatch.setenv("PZ_VALUE", "1")
    with processes("fork") as pool:
        assert pz.values([game(0)], pool) == [pz.Game("1*")]
        monkeypatch.setenv("PZ_VALUE", "2")
        with pytest.raises(pickle.UnpicklingError, match="PZ_VALUE"):
            pz.values([game(0)], pool)


def test_what_cannot_travel_is_refused():
    lock = threading.Lock()
    for cause, function in [
        ("lock", lambda state, player: [lock] * 0),
        ("globals", lambda state, player: globals().get("OPTIONS", [])),
    ]:
        with processes("fork") as pool, pytest.raises(pickle.PicklingError, match=cause):
            pz.values([pz.ruleset(function)(0)], pool)


class Interrupted(Exception):
    pass


def interrupt(progress):
    raise Interrupted


@pytest.mark.parametrize("limit", [{"timeout": 1}, {"progress": interrupt}])
def test_workers_stop_with_the_caller(executor, limit):
    @pz.ruleset
    def slow(count, player):
        time.sleep(0.01)
        return [count + 1]

    with pytest.raises((pz.Undecided, Interrupted)):
        pz.values(map(slow, range(8)), executor, batch_size=1, **limit)
    # A batch that ran on would hold its worker.
    assert pz.values(["1", "2"], executor, batch_size=1, timeout=60) == [1, 2]


def test_a_batch_that_waited_past_the_deadline_does_no_work(tmp_path):
    marking = pz.ruleset(lambda state, player: (tmp_path / "mark").touch() or [])
    with processes("fork") as pool:
        for _ in range(2):
            pool.submit(time.sleep, 1)
        with pytest.raises(pz.Undecided):
            pz.values([marking(0)], pool, timeout=0.5)
    assert not (tmp_path / "mark").exists()


FORKS = """
import os, signal, threading
import partizan as pz
def build():
    for size in range(10**9):
        pz.Game(f"domineering(3x4) + {{{size}|{{0|-{size}}}}} + toads(TT..FF)")
threading.Thread(target=build, daemon=True).start()
for round in range(300):
    if (child := os.fork()) == 0:
        signal.alarm(30)
        os._exit(pz.Game(f"{{{round}|{{1|-3}}}} + Tiny(7)").outcome not in "LRNP")
    assert os.waitpid(child, 0)[1] == 0
os._exit(0)
"""


def test_a_fork_while_another_thread_builds_games():
    subprocess.run([sys.executable, "-W", "ignore", "-c", FORKS], check=True)
