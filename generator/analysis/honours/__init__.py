"""The tables of series, and the roll of honour (docs/honours.md)."""
