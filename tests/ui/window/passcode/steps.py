from ingest.common import vault
from tests.locking import PASSCODE


def lock(desk):
    desk.press("Ctrl+L")
    wait_for_the_key_to_go(desk)


def wait_for_the_key_to_go(desk):
    desk.until(lambda: not desk.page and not desk.window.executor.busy)
    assert vault.is_locked(desk.home.folder)


def unlock(desk, passcode=PASSCODE):
    desk.send(passcode)
    desk.until(lambda: not desk.window.executor.busy)
