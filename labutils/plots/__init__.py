"""Pictures. Each function draws on an `ax` and returns its artists."""
