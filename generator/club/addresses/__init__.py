"""Works out, from the files alone, every slug that a player or an event could ever have had."""
