"""Reads the club's own CSV files: its roster, corrections, adjustments, honours and ratings."""
