"""Users' files: their bytes, their text, and the sheet that each format holds."""
