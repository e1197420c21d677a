"""One line on a board, for the lessons on lines."""
