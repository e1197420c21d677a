"""What any plot is made of: a view, axes, lines, markers and a legend."""
