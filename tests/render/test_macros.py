"""What must hold of the templates' macros, also on the branches that no test site takes."""

from jinja2 import Environment, nodes

from generator.render.resources import TEMPLATES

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
