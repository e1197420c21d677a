"""More than three features: the view along the boundary, in which that is a fixed line."""
