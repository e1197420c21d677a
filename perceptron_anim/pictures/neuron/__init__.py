"""The perceptron as a diagram, and the nerve cell that it is named for."""

from .cell import cell_and_model
from .example import OUTPUTS, example_scenes, example_table

__all__ = ["OUTPUTS", "cell_and_model", "example_scenes", "example_table"]
