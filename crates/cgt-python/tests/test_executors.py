import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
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


def test_a_dask_cluster_loses_a_worker_and_no_value(tmp_path):
    marker = tmp_path / "killed"
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        local_directory=str(tmp_path),
        # With no address, the scheduler's HTTP server would listen on every interface.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    # It is defined here, as it would be in a notebook, so that the workers cannot import it.
    heap = pz.ruleset(lambda count, player: [fatal((count, str(marker)))] * (player == pz.LEFT))
    with cluster, Client(cluster) as client:
        workers = set(client.run(lambda: __import__("os").getpid()).values())
        found = pz.values(map(heap, range(50)), client.get_executor(), batch_size=5, timeout=120)
        assert pz.values(["push(RRL)"], client) == [pz.Game("13/8")]
    assert len(workers) == 2 and int(marker.read_text()) in workers
    assert found == list(range(1, 51))


PROMPT = """
import multiprocessing, sys
from concurrent.futures import ProcessPoolExecutor
import partizan as pz
{setup}
with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context({method!r})) as pool:
    for side in pz.Player:
        @pz.ruleset
        def heap(tokens, player):
            return [heap(tokens - 1)] if tokens and player == side else []
        try:
            print(pz.values([heap(3)], pool))
        except Exception as error:
            print("cloudpickle" in str(error))
"""
WITHOUT = "sys.modules['cloudpickle'] = None"


@pytest.mark.parametrize(
    ("setup", "method", "expected"),
    [
        ("", "spawn", ["[Game('3')]", "[Game('-3')]"]),
        ("", "fork", ["[Game('3')]", "[Game('-3')]"]),
        (WITHOUT, "fork", ["[Game('3')]", "True"]),
        (WITHOUT, "spawn", ["True", "True"]),
    ],
)
def test_a_ruleset_from_a_prompt_travels_or_says_what_it_needs(setup, method, expected):
    command = [sys.executable, "-c", PROMPT.format(setup=setup, method=method)]
    assert subprocess.check_output(command, text=True).splitlines() == expected
