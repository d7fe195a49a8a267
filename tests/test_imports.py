import grimp
import networkx


def test_no_modules_import_each_other():
    """Imports inside functions, and those for the type checker, count too."""
    modules = grimp.build_graph("bosque", "maps", "rules", "ui", cache_dir=None)
    graph = networkx.DiGraph(
        {name: modules.find_modules_directly_imported_by(name) for name in modules.modules}
    )
    cycles = [group for group in networkx.strongly_connected_components(graph) if len(group) > 1]
    assert (len(graph) > 200, cycles) == (True, [])
