"""Users' files, arrays and frames as sheets of text, and sheets as datasets."""
