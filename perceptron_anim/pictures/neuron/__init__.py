"""The perceptron as a diagram, and the nerve cell that it is named for."""

from .cell import cell_and_model
from .example import example_scene, example_table

__all__ = ["cell_and_model", "example_scene", "example_table"]
