"""The small panels beside a plot."""
