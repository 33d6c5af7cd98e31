"""Disk work beside the event loop."""

import asyncio
import threading

import pytest

from weatherreporter.app.threads import on_disk


def test_work_that_waits_holds_up_neither_the_loop_nor_other_work():
    freed = threading.Event()

    async def main():
        waiting = asyncio.create_task(on_disk(lambda: freed.wait(30)))
        await asyncio.sleep(0)
        await on_disk(freed.set)
        return await waiting

    assert asyncio.run(main())


def test_a_time_out_in_the_work_is_its_own_error():
    def work():
        raise TimeoutError("the share is gone")

    with pytest.raises(TimeoutError, match="the share is gone"):
        asyncio.run(on_disk(work))
