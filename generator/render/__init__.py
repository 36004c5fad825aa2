"""From the pages' data to bytes: Jinja, words, links, Markdown, charts and CSV."""
