import errno
import hashlib
import io
import os
import random
import re
import shutil
from types import SimpleNamespace
from zipfile import ZipFile, ZipInfo

import pytest
from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

from agent.doctor import installation
from agent.importing.results import ImportResult
from agent.llm.hub import DownloadError, Hub, Offline
from agent.operations import Caller, Workspace
from agent.operations.importing import learn_voice
from agent.operations.training import Train
from agent.settings import Settings
from agent.training import devices, libraries
from agent.training.libraries import Libraries
from agent.training.process import run_trainer
from agent.training.protocol import DeviceRequest
from ingest.common.errors import Cancelled, UserError
from ingest.common.folders import PROJECT
from ingest.common.progress import silent
from ingest.common.resources import table_in
from tests.agent.loopback import dead_address

FILLING = random.Random(0).randbytes(1_100_000)
CARD = b"580.65.06, 8.6, 8000\n"


def wheel(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = (0o755 if "/bin/" in name else 0o644) << 16
            archive.writestr(entry, data)
    return content.getvalue()


@pytest.fixture
def hub(tmp_path, site, monkeypatch):
    """An installed copy, whose libraries are two small wheels on loopback."""
    torch = {"torch/__init__.py": "import taken_away", "torch/bin/tool": FILLING, "torch/include/a.h": ""}
    site.files = {"a/peft.whl": wheel({"peft.py": ""}), "b/torch.whl": wheel(torch), "c/cuda.whl": wheel({"cu.py": ""})}
    site.redirects = False
    lines = [f'"{name}" = [{len(data)}, "{hashlib.sha256(data).hexdigest()}"]' for name, data in site.files.items()]
    lock = ["[here.cpu]", *lines[:2], "[here.cuda]", *lines]
    (tmp_path / "lock.toml").write_text("\n".join(lock))
    for name, value in {"LOCK": tmp_path / "lock.toml", "SYSTEM": "here", "PYPI_FILES": f"{site.url}/"}.items():
        monkeypatch.setattr(libraries, name, value)
    monkeypatch.setattr(libraries, "_are_installed", lambda: False)
    monkeypatch.setenv("IMISSYOU_CACHE", str(tmp_path / "кэш"))
    card(monkeypatch, b"")
    return Hub(Settings)


def card(monkeypatch, answer):
    monkeypatch.setattr(libraries, "run_program", lambda *_, **__: SimpleNamespace(stdout=answer))


def stop_in(word, failure=Cancelled):
    def report(stage, done, total):
        if word in stage and done > 300_000:
            raise failure

    return report


def kept(hub):
    return [path.name for path in (hub.cache / "libraries").iterdir() if path.name != ".lock"]


def test_they_are_fetched_once_at_the_stated_size_and_replace_older_ones(hub, site):
    size, steps = Libraries(hub).download_size(), []
    assert not site.requests
    (hub.cache / "libraries" / "0lder").mkdir(parents=True)
    Libraries(hub).fetch(lambda stage, done, total: "Downloading" in stage and steps.append((done, total)))
    assert steps[-1] == (size, size) and len(set(steps)) > 3
    folder = Libraries(hub).folder
    assert kept(hub) == [folder.name]
    assert sorted(path.name for path in folder.rglob("*") if path.is_file()) == ["__init__.py", "peft.py", "tool"]
    assert os.access(folder / "torch/bin/tool", os.X_OK)
    site.requests.clear()
    Libraries(hub).fetch(silent)
    assert (Libraries(hub).download_size(), site.requests) == (0, [])


def test_a_cancelled_download_goes_on_where_it_was(hub, site):
    with pytest.raises(Cancelled):
        Libraries(hub).fetch(stop_in("Downloading"))
    assert Libraries(hub).missing
    site.requests.clear()
    Libraries(hub).fetch(silent)
    [(_, name, first_byte)] = site.requests
    assert name == "b/torch.whl" and int(first_byte[6:-1]) > 290_000


@pytest.mark.parametrize("failure", [Cancelled(), OSError(errno.ENOSPC, "")], ids=["cancelled", "full"])
def test_half_unpacked_is_not_installed_and_needs_no_second_download(hub, site, failure):
    with pytest.raises(Cancelled if isinstance(failure, Cancelled) else DownloadError):
        Libraries(hub).fetch(stop_in("Unpacking", failure))
    assert Libraries(hub).missing and kept(hub) == ["wheels"]
    (hub.cache / "libraries/new/left_by_a_kill").mkdir(parents=True)
    site.requests.clear()
    Libraries(hub).fetch(silent)
    assert not site.requests and not (Libraries(hub).folder / "left_by_a_kill").exists()


def test_other_bytes_than_the_pinned_ones_are_never_unpacked(hub, site):
    site.garble = True
    with pytest.raises(DownloadError, match="damaged"):
        Libraries(hub).fetch(silent)
    assert Libraries(hub).missing


def test_too_little_disk_is_told_before_the_download(hub, site, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
    with pytest.raises(DownloadError, match=r"free \d+ MB"):
        Libraries(hub).fetch(silent)
    assert not site.requests


def test_offline_is_told_and_copied_wheels_do_instead(hub, site, monkeypatch, tmp_path):
    monkeypatch.setattr(libraries, "PYPI_FILES", f"{dead_address()}/")
    with pytest.raises(Offline, match="libraries for learning can't be downloaded"):
        Libraries(hub).fetch(silent)
    for name, data in site.files.items():
        (tmp_path / name[2:]).write_bytes(data)
    Libraries(Hub(lambda: Settings(models_folder=str(tmp_path)))).fetch(silent)
    assert not Libraries(hub).missing


@pytest.mark.parametrize(
    ("answer", "cuda"),
    [(CARD + CARD, True), (b"535.1, 8.6, 8000", False), (b"580.1, 6.1, 8000", False), (b"It has failed", False)],
    ids=["usable", "old driver", "old card", "no driver"],
)
def test_cuda_comes_only_for_a_card_that_can_use_it(hub, monkeypatch, answer, cuda):
    monkeypatch.setattr(devices, "_gflops", lambda matrix: 50)
    card(monkeypatch, answer)
    assert (devices.foresee_device("", Libraries(hub).card_memory).kind == "cuda") is cuda
    Libraries(hub).fetch(silent)
    card(monkeypatch, b"" if cuda else CARD)
    assert (Libraries(hub).folder / "cu.py").exists() is cuda


def test_the_trainer_and_the_doctor_use_the_fetched_ones_and_name_them_when_damaged(hub):
    assert "downloads 1 MB" in installation._loads("torch")
    Libraries(hub).fetch(silent)
    advice = re.escape(f"delete {Libraries(hub).folder}")
    with pytest.raises(UserError, match=advice):
        list(run_trainer(DeviceRequest(1), lambda: None, Libraries(hub).folder))
    with pytest.raises(UserError, match=advice):
        installation._loads("torch")


def test_a_training_tells_their_size_and_fetches_them_only_when_asked_for(hub, site, school):
    school.install()
    school.set(train_on_import=5)
    persona, workspace, size = school.enrol(), Workspace(school.home), Libraries(hub).download_size()
    workspace.session = school.session
    [warning] = learn_voice(workspace, ImportResult(persona.id, "", 8, 8, []), silent)
    assert "needs 1 MB of libraries" in warning
    plan = school.plan(persona, None, steps=1)
    assert (plan.device, plan.download, site.requests) == ("cpu", size, [])
    with pytest.raises(Cancelled):
        Train(persona.id, plan).run(workspace, Caller(stop_in("Unpacking")))


def test_the_pinned_wheels_are_what_the_requirements_ask_for():
    lines = (PROJECT / "requirements.txt").read_text().splitlines()
    required = {
        each.name.lower().replace("_", "-"): each for each in (Requirement(x) for x in lines if x[:1].isalpha())
    }
    for builds in table_in(libraries.LOCK).values():
        assert "cpu" in builds
        for build in builds.values():
            pinned = dict(parse_wheel_filename(path.rpartition("/")[2])[:2] for path in build)
            assert pinned.keys() >= {"torch", "transformers", "peft"}
            assert [name for name in pinned.keys() & required if pinned[name] not in required[name].specifier] == []
