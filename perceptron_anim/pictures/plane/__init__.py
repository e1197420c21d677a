"""The plane: points, a boundary and its two regions."""
