"""Brings the members' ratings from the ECF, US Chess and FIDE into official.csv."""
