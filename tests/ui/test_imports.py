"""The front ends know only operations and value types."""

import grimp

MOST_MODULES = 35


def test_the_front_ends_import_few_modules_of_agent_and_no_steps():
    graph = grimp.build_graph("ui", "agent", "ingest", cache_dir=None)
    imported = {
        each for module in graph.find_descendants("ui") for each in graph.find_modules_directly_imported_by(module)
    }
    used = sorted(name for name in imported if name.startswith("agent"))
    assert len(used) <= MOST_MODULES, used
    assert not [name for name in used if name.startswith(("agent.operations.steps", "agent.session"))]
