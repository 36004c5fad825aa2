"""What a club says about itself: club.toml, the roster, and which files to read."""
