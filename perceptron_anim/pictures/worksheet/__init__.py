"""A step's arithmetic, and the worked table."""
