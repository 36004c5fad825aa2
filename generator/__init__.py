"""clubrank: a club's result files in, a static site of ratings out."""
