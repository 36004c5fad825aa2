"""One module per kind of page: `files(report)` yields that kind's pages and exports as data."""
