"""Small sources to serve, and ways to see what a fetch left."""

import datetime

HEADER = "date,white,black,result\n"
SIGN_IN = '<!DOCTYPE html><html><body><h1>Sign in</h1><input type="password"></body></html>'


def games(count, year=2025):
    """A table of so many games, one a day from New Year's Day."""
    days = (datetime.date(year, 1, 1) + datetime.timedelta(n) for n in range(count))
    return HEADER + "".join(f"{day},Ann Ash,Bob Birch,1-0\n" for day in days)


def source(url, *lines):
    return "\n".join(["[[sources]]", f'url = "{url}"', *lines, ""])


def files_of(folder):
    """The bytes of every file, hidden ones too."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def stored(folder, name="*"):
    """The one fetched file of this name."""
    (path,) = folder.glob(f"results/fetched/*/{name}")
    return path
