"""Handing batches to an executor, and waiting for them."""

from __future__ import annotations

import pickle
from concurrent.futures import FIRST_EXCEPTION, Executor, Future, wait

from ._batch import Batch, Call, Relayed, solve
from ._game import Game
from ._native import Limits
from ._position import Position

_SECONDS_BETWEEN_POLLS = 0.2


def on_executor(positions: list[Position], executor: Executor, size: int) -> list[Game]:
    # The futures of a Dask client are not those of `concurrent.futures`, but its executor's are.
    if hasattr(executor, "get_executor"):
        executor = executor.get_executor()
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise TypeError(f"give an executor, such as ProcessPoolExecutor(4), and not {executor!r}")
    outer = Limits.current()
    limits = Limits(outer, None, None, None)
    call = Call(positions, limits)
    # They are kept alive for a worker that turns out to be in this process.
    batches: list[Batch] = []
    futures: list[Future[list[Game]]] = []
    try:
        for start in range(0, len(positions), size):
            limits.check()
            batches.append(Batch(positions[start : start + size], call))
            futures.append(executor.submit(solve, batches[-1]))
        done, pending = 0, set(futures)
        while pending:
            finished, pending = wait(pending, _SECONDS_BETWEEN_POLLS, FIRST_EXCEPTION)
            limits.check()
            done += sum(len(_result(future)) for future in finished)
            if outer and outer.progress:
                total = len(positions)
                outer.progress(done, total, f"{done} of {total} positions solved")
        return [value for future in futures for value in future.result()]
    except BaseException:
        call.stop()
        for future in futures:
            future.cancel()
        raise


def _result(future: Future[list[Game]]) -> list[Game]:
    try:
        return future.result()
    except Relayed as relayed:
        stack, error = relayed.args
        raise pickle.loads(error) from Relayed(stack)
