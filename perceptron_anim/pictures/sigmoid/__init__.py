"""The step softening into the sigmoid, and the error that then drives each point's push."""
