"""The command line and batches: the ways in that are not Python's own."""
