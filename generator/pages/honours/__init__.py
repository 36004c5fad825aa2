"""The roll of honour and the series."""
