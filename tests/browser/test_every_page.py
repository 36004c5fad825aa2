from urllib.parse import quote


def test_no_page_logs_an_error(page, address_of, example_site):
    """The `page` fixture fails the test on any error that it sees along the way."""
    home = address_of(example_site)
    pages = sorted(example_site.rglob("*.html"))
    assert example_site / "index.html" in pages
    for path in pages:
        page.goto(home + quote(path.relative_to(example_site).as_posix()))
        assert page.title(), path
