"""Where things are on screen: views, lines, glides, and clear places for labels."""
