"""How the games of a personal export ended, and how its owner uses the clock."""
