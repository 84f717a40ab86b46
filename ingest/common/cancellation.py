"""Waits on a connection in a way that a cancel can cut short."""

import queue
import threading
from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

from ingest.common.errors import Cancelled

T = TypeVar("T")


def raise_if_stopped(stop: threading.Event) -> None:
    if stop.is_set():
        raise Cancelled


def until_stopped(source: Generator[T, None, None], stop: threading.Event) -> Generator[T, None, None]:
    """Yields the items of `source`. Raises Cancelled soon after `stop` is set, even if `source` is stuck."""
    raise_if_stopped(stop)
    with closing(in_thread(source, lambda: raise_if_stopped(stop))) as items:
        for item in items:
            raise_if_stopped(stop)
            yield item


def call_until_stopped(call: Callable[[], T], stop: threading.Event) -> T:
    """Returns the result of `call`. Raises Cancelled soon after `stop` is set, even if `call` is stuck."""
    [result] = until_stopped((call() for _ in range(1)), stop)
    return result


def in_thread(source: Generator[T, None, None], tick: Callable[[], None]) -> Generator[T, None, None]:
    """Yields the items of `source`, which runs on a thread. While none comes, `tick` is called often and may raise.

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

    threading.Thread(target=pump, name="cancellable", daemon=True).start()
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
