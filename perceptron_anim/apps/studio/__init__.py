"""The studio: a page that holds a document, and a server that trains it and draws it."""

from .server import serve

__all__ = ["serve"]
