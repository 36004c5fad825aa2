"""Pure computation, one module per method. Imports nothing but the model."""
