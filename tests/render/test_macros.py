"""What must hold of the templates' macros, also on the branches that no test site takes."""

from jinja2 import Environment, nodes

from generator.config.settings import Settings
from generator.pages.site import new_renderer
from generator.render.resources import TEMPLATES
from generator.report import Report
from tests.support import read_club

TREES = {
    path.relative_to(TEMPLATES).as_posix(): Environment().parse(path.read_text(encoding="utf-8"))
    for path in (*TEMPLATES.rglob("*.html"), *TEMPLATES.rglob("*.xml"))
    if path.parent.name != "preview"
}


def test_each_imported_macro_is_defined_in_the_file_that_it_is_imported_from():
    """Jinja passes no import on, and says so only when the macro is called."""
    defined = {
        (path, macro.name) for path, tree in TREES.items() for macro in tree.find_all(nodes.Macro)
    }
    imported = {
        (statement.template.value, name)
        for tree in TREES.values()
        for statement in tree.find_all(nodes.FromImport)
        for name in statement.names
    }
    assert ("macros/common.html", "frame") in imported
    assert imported - defined == set()


def test_all_that_a_template_calls_is_defined_imported_or_global(tmp_path):
    club, _ = read_club(tmp_path, {"results/a.txt": "Ann Ash 1-0 Bob Birch"})
    known = {*new_renderer(Report(club, Settings()))._jinja.globals, "caller", "super"}
    unknown = set()
    for path, tree in TREES.items():
        names = list(tree.find_all(nodes.Name))
        own = {name.name for name in names if name.ctx != "load"}
        own |= {macro.name for macro in tree.find_all(nodes.Macro)}
        own |= {name for statement in tree.find_all(nodes.FromImport) for name in statement.names}
        called = {call.node.name for call in tree.find_all(nodes.Call) if call.node in names}
        unknown |= {(path, name) for name in called - own - known}
    assert unknown == {("pages/endings.html", "clock_face")}  # That page is given it.
