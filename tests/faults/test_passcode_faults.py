"""FAULT_KILLS, FAULT_SEED and FAULT_ROOMS try more moments and amounts of space, and then with vectors too."""

import errno
import os
import shutil
from random import Random

import pytest

from ingest.common.errors import UserError
from tests.faults.apart import Died, apart
from tests.faults.disks import Disk
from tests.faults.killing import work_until
from tests.faults.passcodes import STEPS, Changing, Removing, Setting

KILLS, SEED = int(os.environ.get("FAULT_KILLS", 2)), os.environ.get("FAULT_SEED", "1")
ROOMS = int(os.environ.get("FAULT_ROOMS", 1))
THOROUGH = KILLS > 2 or ROOMS > 1


@pytest.mark.parametrize("step", STEPS if THOROUGH else STEPS[:3])
def test_a_kill_leaves_the_folder_whole_with_or_without_the_step(step, tmp_path):
    scene, folder = apart(step, tmp_path, THOROUGH), tmp_path / "killed"
    counts = apart(work_until, scene.work, shutil.copytree(scene.before, folder))
    rng, killed = Random(f"{SEED} {step.__name__}"), 0
    for turn in range(KILLS):
        kind = rng.choice(sorted(counts)) if turn % 3 == 2 else "file"
        # The swap is short and comes last, so every third kill aims near the end.
        number = rng.randint(1 if turn % 3 else max(1, counts[kind] * 3 // 5), counts[kind])
        print("killed at", kind, number, "of", counts[kind])
        shutil.rmtree(folder)
        killed += isinstance(apart(work_until, scene.work, shutil.copytree(scene.before, folder), kind, number), Died)
        assert apart(scene.check, folder) is None
    assert killed >= KILLS / 2


def run_out_of_room(step, scratch):
    from agent.passcode import conversion

    conversion._GROWTH = 0  # as if the disk filled up after the check
    disk = Disk(scratch / "disk")  # first, since a process with Chroma's threads gets no mounts of its own
    # Vectors shrink so much under a passcode that the one amount, half of the folder, would be enough.
    scene, failures = step(scratch, ROOMS > 1), 0
    needed = 8192 if step is Changing else sum(path.stat().st_size + 4096 for path in scene.before.rglob("*"))
    for turn in range(ROOMS):
        folder = shutil.copytree(scene.before, disk.folder / "data")
        disk.fill(leaving=needed * (2 * turn + 1) // (2 * ROOMS))
        try:
            scene.work(folder)
        except (UserError, OSError) as error:
            assert getattr(error, "errno", None) == errno.ENOSPC or "space" in str(error), (turn, error)
            failures += 1
        disk.make_room()
        scene.check(folder)
        shutil.rmtree(folder)
    return failures


@pytest.mark.parametrize("step", [Setting, Removing, Changing])
def test_a_full_disk_is_named_and_loses_nothing(step, tmp_path):
    failures = apart(run_out_of_room, step, tmp_path)
    assert type(failures) is int and failures > 0
