"""Each lesson's exercises and its predictions."""
