"""One library in a process of its own. Each line of input asks for a round, and gets its cost per call."""

import asyncio
import functools
import json
import os
import sys
import time

from clients import CLIENTS
from jobs import JOBS


@functools.cache
def client(name: str, url: str, at_once: int):
    return CLIENTS[sys.argv[1]](name, url)


async def concurrently(acall, inputs: list[str], at_once: int) -> list:
    waiting, answers = iter(inputs), []

    async def work() -> None:
        for notes in waiting:
            answers.append(await acall(notes))

    await asyncio.gather(*(work() for _ in range(at_once)))
    return answers


def one_round(loop: asyncio.AbstractEventLoop, name: str, url: str, at_once: int, count: int) -> list[float]:
    """An *at_once* of 0 means the sync interface."""
    job, (call, acall) = JOBS[name], client(name, url, at_once)
    # No two inputs are the same, so that no cache can stand in for the work.
    inputs = [f"{time.time_ns()} {job.notes()}" for _ in range(count)]
    wall, cpu = time.perf_counter(), time.process_time()
    if at_once:
        answers = loop.run_until_complete(concurrently(acall, inputs, at_once))
    else:
        answers = [call(notes) for notes in inputs]
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    if [each if isinstance(each, dict) else each.model_dump() for each in answers] != [job.answer] * count:
        sys.exit(f"{sys.argv[1]} gave a wrong answer to the {name} job")
    return [wall * 1e3 / count, cpu * 1e3 / count]


event_loop = asyncio.new_event_loop()
asyncio.set_event_loop(event_loop)
for line in sys.stdin:
    print(json.dumps(one_round(event_loop, *json.loads(line))), flush=True)
os._exit(0)  # The clients were left open on purpose, and some would complain of it.
