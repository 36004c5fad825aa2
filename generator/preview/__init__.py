"""`clubrank serve`: a site that is rebuilt whenever its content changes."""
