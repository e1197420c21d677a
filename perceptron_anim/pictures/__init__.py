"""A folder or a file for each picture, and the layouts that arrange them on a page."""
