"""The weights as a point, and updates as vectors."""
