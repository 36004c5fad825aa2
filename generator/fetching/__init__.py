"""Downloads the sources of club.toml. This is the only code that uses the network."""
