"""A Hugo site that does nothing but render tables from JSON front matter."""

import json
import random
from pathlib import Path

ROWS = 100
LAYOUT = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head><body>
<h1>{{ .Title }}</h1><table>
{{ range .Params.games }}<tr><td>{{ .date }}</td><td><a href="{{ .slug }}.html">{{ .opponent }}</a>\
</td><td>{{ .result }}</td><td>{{ .change }}</td><td>{{ .rating }}</td></tr>
{{ end }}</table></body></html>
"""
SETTINGS = """uglyURLs = true
disableKinds = ["home", "section", "taxonomy", "term", "RSS", "sitemap", "robotsTXT", "404"]
"""


def write(pages: int, folder: Path) -> None:
    rng = random.Random(pages)
    for name in ("content", "layouts/_default"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / "config.toml").write_text(SETTINGS)
    (folder / "layouts/_default/single.html").write_text(LAYOUT)
    for page in range(pages):
        games = [
            {
                "date": f"2024-{row % 12 + 1:02}-{row % 28 + 1:02}",
                "slug": f"player-{other}",
                "opponent": f"Player {other}",
                "result": rng.choice(("Won", "Drew", "Lost")),
                "change": f"{rng.uniform(-25, 25):+.1f}",
                "rating": rng.randint(900, 2100),
            }
            for row, other in enumerate(rng.choices(range(pages), k=ROWS))
        ]
        front_matter = json.dumps({"title": f"Player {page}", "games": games})
        (folder / f"content/player-{page}.md").write_text(front_matter + "\n")
