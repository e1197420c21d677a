"""The perceptron as a diagram, and the nerve cell that it is named for."""
