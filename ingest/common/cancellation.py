"""Waits on a connection in a way that a cancel can cut short."""

import queue
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

from ingest.common.errors import Cancelled

T = TypeVar("T")


def until_stopped(source: Generator[T, None, None], stop: threading.Event) -> Generator[T, None, None]:
    """The items of `source`. Raises Cancelled soon after `stop` is set, even if `source` is stuck."""

    def check() -> None:
        if stop.is_set():
            raise Cancelled

    check()
    with closing(in_thread(source, check)) as items:
        for item in items:
            check()
            yield item


def in_thread(source: Generator[T, None, None], tick: Callable[[], None]) -> Generator[T, None, None]:
    """The items of `source`, which runs on a thread. While none comes `tick` is called often, and may raise.

    Closing the result closes `source` as soon as that next yields.
    """
    items: queue.Queue[T | Exception | None] = queue.Queue(maxsize=64)
    abandoned = threading.Event()

    def hand_over(item: T | Exception | None) -> bool:
        while not abandoned.is_set():
            try:
                items.put(item, timeout=0.2)
            except queue.Full:
                continue
            return True
        return False

    def pump() -> None:
        try:
            with closing(source):
                if all(hand_over(item) for item in source):
                    hand_over(None)
        except Exception as error:
            hand_over(error)

    threading.Thread(target=pump, name="waiting", daemon=True).start()
    try:
        while True:
            try:
                item = items.get(timeout=0.05)
            except queue.Empty:
                tick()
                continue
            if item is None:
                return
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        abandoned.set()
