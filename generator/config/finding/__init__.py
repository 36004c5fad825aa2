"""Finds the result files: those that were dropped in, added or fetched, and any gone astray."""
