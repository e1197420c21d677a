"""A user's table as a sheet of text, and the dataset that its cells and columns make."""
