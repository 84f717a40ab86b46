import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from agent.llm.hub import DownloadError, Hub, Offline, Refused, remote
from agent.llm.hub.remote import Busy
from agent.settings import Settings
from ingest.common.errors import Cancelled
from ingest.common.folders import PROJECT
from tests.agent.llm.hub.site import hub_site
from tests.agent.loopback import dead_address, serving

REPO, FILES = "maker/model", ["config.json", "onnx/weights.bin"]
WEIGHTS = random.Random(1).randbytes(1_000_000)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Pauses pass at once, and add up in `now`."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(remote, "time", clock)
    return clock


@pytest.fixture
def site():
    with hub_site() as site:
        site.files = {f"{REPO}/config.json": b"{}", f"{REPO}/onnx/weights.bin": WEIGHTS}
        yield site


@pytest.fixture
def hub_with(tmp_path):
    return lambda **settings: Hub(lambda: Settings(**settings), tmp_path / "кэш")


@pytest.fixture
def hub(site, hub_with):
    return hub_with(mirror=site.url)


def cancel_halfway(hub):
    def report(stage, done, total):
        if done > 300_000:
            raise Cancelled

    with pytest.raises(Cancelled):
        hub.fetch(REPO, FILES, report)


def cancel_at_once(*progress):
    raise Cancelled


def test_downloads_once_with_real_sizes(site, hub):
    assert hub.local(REPO, FILES) is None
    assert not site.requests
    steps = []
    folder = hub.fetch(REPO, FILES, lambda stage, done, total: steps.append((done, total)))
    assert (folder / FILES[1]).read_bytes() == WEIGHTS
    assert steps == sorted(steps)
    assert len(set(steps)) > 3
    assert steps[-1] == (1_000_002, 1_000_002)
    site.requests.clear()
    assert hub.fetch(REPO, FILES) == hub.local(REPO, FILES) == folder
    assert not site.requests


@pytest.mark.parametrize("ranges", [True, False])
def test_resumes_after_a_cancel(site, hub, ranges):
    cancel_halfway(hub)
    assert hub.local(REPO, FILES) is None
    site.ranges = ranges
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS
    assert int(site.requests[-1][2][6:-1]) > 290_000


def test_a_file_that_changed_meanwhile_starts_again(site, hub):
    cancel_halfway(hub)
    site.files[f"{REPO}/{FILES[1]}"] = WEIGHTS[::-1]
    folder = hub.fetch(REPO, FILES)
    assert (folder / FILES[1]).read_bytes() == WEIGHTS[::-1]
    assert not list(folder.rglob("*.part"))


def test_goes_on_over_a_line_that_keeps_breaking(site, hub):
    site.break_after = 400_000
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS


def test_a_damaged_file_is_not_kept(site, hub):
    site.garble = True
    with pytest.raises(DownloadError, match="damaged"):
        hub.fetch(REPO, FILES[1:])
    site.garble = False
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS


def test_a_mirror_that_follows_redirects_gives_whole_files(site, hub):
    site.redirects = False
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS


@pytest.mark.parametrize("status", [408, 429, 500, 503])
def test_passing_trouble_does_not_end_a_download(site, hub, status):
    site.break_after = 100_000
    site.troubles = dict.fromkeys(range(1, 99, 2), (status, {}))
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS


@pytest.mark.parametrize("headers", [{"Retry-After": 90}, {"RateLimit": '"resolvers";r=0;t=90'}])
def test_waits_as_long_as_the_hub_asks(site, hub, clock, headers):
    site.troubles = {3: (429, headers)}
    assert (hub.fetch(REPO, FILES) / FILES[1]).read_bytes() == WEIGHTS
    assert clock.now == pytest.approx(90, abs=0.1)


def test_a_pause_can_be_cancelled(site, hub, clock):
    site.troubles = {1: (429, {"Retry-After": 90})}
    with pytest.raises(Cancelled):
        hub.fetch(REPO, FILES, lambda *_: clock.now and cancel_at_once())
    assert clock.now < 1


def test_lasting_trouble_ends_it_and_keeps_what_arrived(site, hub):
    site.break_after, site.troubles = 600_000, dict.fromkeys(range(3, 99), (502, {}))
    with pytest.raises(DownloadError, match="error 502"):
        hub.fetch(REPO, FILES[1:])
    site.troubles = {}
    assert (hub.fetch(REPO, FILES[1:]) / FILES[1]).read_bytes() == WEIGHTS
    assert site.requests[-1][2] == "bytes=600000-"


def test_a_page_in_place_of_the_file_never_becomes_its_start(site, hub):
    site.redirects, site.troubles = False, {2: (200, {"Content-Type": "text/html"})}
    assert (hub.fetch(REPO, FILES[1:]) / FILES[1]).read_bytes() == WEIGHTS
    site.troubles = {len(site.requests) + 2: (200, {"Content-Length": 1})}
    with pytest.raises(DownloadError, match="damaged"):
        hub.fetch(REPO, FILES)


def test_a_silent_hub_can_be_cancelled(site, hub):
    site.open.clear()
    with pytest.raises(Cancelled):
        hub.fetch(REPO, FILES, cancel_at_once)


@pytest.mark.parametrize(("status", "kind"), [(401, Refused), (403, Refused), (404, Refused), (503, Busy)])
def test_a_refusal_is_told_from_trouble(site, hub, status, kind):
    site.missing = status
    with pytest.raises(DownloadError, match="mirror") as caught:
        hub.fetch("maker/other", FILES)
    assert type(caught.value) is kind


def test_offline_names_the_ways_round_at_once(hub_with, clock):
    with dead_address() as url, pytest.raises(Offline, match="a proxy, a mirror or a folder of models"):
        hub_with(mirror=url).fetch(REPO, FILES)
    assert clock.now == 0


def test_a_sign_in_page_is_not_a_model(hub_with):
    page = {"Content-Type": "text/html", "Content-Length": 5}
    with serving(lambda request: request.begin(200, page)) as url, pytest.raises(Offline):
        hub_with(mirror=url).fetch(REPO, FILES)


def test_hf_endpoint_is_a_mirror_too(site, tmp_path):
    code = f"from agent.llm.hub import Hub; Hub().fetch({REPO!r}, {FILES!r})"
    environment = os.environ | {"HF_ENDPOINT": site.url, "IMISSYOU_CACHE": str(tmp_path / "cache")}
    subprocess.run([sys.executable, "-c", code], env=environment, cwd=PROJECT, check=True)
    assert (tmp_path / "cache/models" / REPO / FILES[1]).read_bytes() == WEIGHTS


@pytest.mark.parametrize("place", ["maker/model", "models/maker/model", "model", "models--maker--model/snapshots/a1"])
def test_uses_a_copied_folder(site, hub_with, tmp_path, place):
    folder = tmp_path / "stick" / place
    folder.mkdir(parents=True)
    (folder / "config.json").write_text("{}")
    assert hub_with(mirror=site.url, models_folder=str(tmp_path / "stick")).fetch(REPO, FILES[:1]) == folder
    assert not site.requests


def test_a_copied_folder_may_stand_in_quotes(site, hub_with, tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "config.json").write_text("{}")
    assert hub_with(mirror=site.url, models_folder=f'"{folder}"').local(REPO, FILES[:1]) == folder


def test_checks_the_disk_before_downloading(site, hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=150_000_000))
    with pytest.raises(DownloadError, match="free 52 MB"):
        hub.fetch(REPO, FILES)
    assert {method for method, *_ in site.requests} == {"HEAD"}


def test_a_cache_that_cannot_be_written_is_named(hub):
    hub.cache.write_text("a file in the way")
    with pytest.raises(DownloadError, match="кэш"):
        hub.fetch(REPO, FILES)


def test_two_at_once_download_once(site, hub):
    with ThreadPoolExecutor() as pool:
        folders = list(pool.map(lambda _: hub.fetch(REPO, FILES), range(2)))
    assert folders[0] == folders[1]
    assert [name for method, name, _ in site.requests if method == "GET"] == [f"{REPO}/{name}" for name in FILES]


def test_waiting_for_the_lock_can_be_cancelled(site, hub):
    with hub.writing(hub.cache / "models" / REPO, lambda: None), pytest.raises(Cancelled):
        hub.fetch(REPO, FILES, cancel_at_once)
    assert not site.requests
