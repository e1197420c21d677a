"""Panels that only lessons use."""
