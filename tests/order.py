"""A pytest plugin that starts the slow tests first. Left for last, one would keep the other processes idle."""


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)
