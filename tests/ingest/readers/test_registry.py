import importlib
import pkgutil

from ingest import readers


def test_every_reader_is_registered():
    found = set()
    for module in pkgutil.walk_packages(readers.__path__, "ingest.readers."):
        for name, value in vars(importlib.import_module(module.name)).items():
            if hasattr(value, "recognises") and value.__module__ == module.name:
                found.add(f"{module.name.removeprefix('ingest.readers.')}:{name}")
    assert found == set(readers.READERS)
