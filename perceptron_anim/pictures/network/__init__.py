"""A network with one hidden layer, as a diagram."""
