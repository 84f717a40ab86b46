"""FAULT_KILLS=100 tries so many moments of each kind of work, and FAULT_SEED others."""

import os
import shutil
from itertools import cycle, islice
from random import Random

import pytest

from tests.faults.apart import Died, apart
from tests.faults.killing import work_until
from tests.faults.scenes import SCENES

KILLS, SEED = int(os.environ.get("FAULT_KILLS", 4)), os.environ.get("FAULT_SEED", "1")


@pytest.mark.parametrize("kind_of_work", SCENES)
def test_a_kill_loses_and_doubles_nothing(kind_of_work, tmp_path):
    scene, folder = apart(kind_of_work, tmp_path), tmp_path / "killed"
    counts = apart(work_until, scene.work, shutil.copytree(scene.before, folder))
    rng, killed = Random(f"{SEED} {kind_of_work.__name__}"), 0
    for kind in islice(cycle(sorted(counts)), KILLS):
        number = rng.randint(1, counts[kind])
        print("killed at", kind, number, "of", counts[kind])
        shutil.rmtree(folder)
        killed += isinstance(apart(work_until, scene.work, shutil.copytree(scene.before, folder), kind, number), Died)
        assert apart(scene.check, folder) is None
    assert killed > KILLS / 2
