"""A run in words, equations and tables. Where room may be short, forms come fullest first."""
