"""Backing up and restoring on real full and read-only disks, and under real kills. FAULT_KILLS=100 tries more."""

import os
import shutil
from functools import partial
from itertools import cycle, islice
from random import Random

import pytest

from agent.backups.restoring import restore
from agent.backups.saving import back_up
from agent.operations.steps.recovery import acquire_and_recover
from agent.storage.data_dir import DataDir
from ingest.common.errors import UserError
from tests.agent.backups.shelves import Shelf
from tests.faults.apart import Died, apart
from tests.faults.disks import Disk
from tests.faults.killing import work_until

KILLS = int(os.environ.get("FAULT_KILLS", 4))


def save_from_a_failing_disk(source, scratch):
    disk = Disk(scratch / "disk")
    home = DataDir(shutil.copytree(source, disk.folder / "data"))
    disk.fill(leaving=8192)
    with pytest.raises(UserError, match="space"):
        back_up(DataDir(source), disk.folder)
    assert sorted(path.name for path in disk.folder.iterdir()) == ["data", "filler"]
    disk.make_room()
    disk.fill()
    full = back_up(home, scratch).path
    disk.protect()
    return full, back_up(home, scratch).path


def test_a_full_or_read_only_data_folder_can_still_be_backed_up(old, tmp_path):
    for number, file in enumerate(apart(save_from_a_failing_disk, old.home.folder, tmp_path)):
        restore((shelf := Shelf(tmp_path / str(number))).home, file)
        assert (shelf.records("Ilse"), shelf.casts()) == (old.records("Ilse"), old.casts())


def replace_all(file, folder):
    restore(DataDir(folder), file, existing="replace")


def test_a_killed_restore_leaves_each_chat_old_or_new_and_can_be_run_again(old, file, tmp_path):
    saved, folder, work = old.records("Ilse"), tmp_path / "killed", partial(replace_all, file)
    old.say("Ilse", "later")
    shutil.rmtree(old.home.personas / old.tomas)
    counts, rng, killed = apart(work_until, work, shutil.copytree(old.home.folder, folder)), Random(1), 0
    for kind in islice(cycle(sorted(counts)), KILLS):
        shutil.rmtree(folder)
        shutil.copytree(old.home.folder, folder)
        killed += isinstance(apart(work_until, work, folder, kind, rng.randint(1, counts[kind])), Died)
        acquire_and_recover((shelf := Shelf(folder)).home, "program")
        shelf.home.release()
        assert shelf.records("Ilse") in (saved, old.records("Ilse")) and not list(shelf.home.personas.glob(".*"))
        work(folder)
        assert (shelf.records("Ilse"), len(shelf.records("Tomas")), len(shelf.names())) == (saved, 6, 2)
    assert killed > KILLS / 2
