"""One feature: points on a number line, which the boundary cuts at a point."""
