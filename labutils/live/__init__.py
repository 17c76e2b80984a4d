"""A matplotlib figure in the browser. This part knows nothing of classification."""
