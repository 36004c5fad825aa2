"""Seasons, runs of events, series, and the honours that the club states."""
