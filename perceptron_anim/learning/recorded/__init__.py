"""Runs that were made elsewhere: the user's own loop, a file of weights, or a trace."""
