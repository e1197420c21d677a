"""Putting outputs in place, so that a failure or a second run never spoils an earlier file."""
