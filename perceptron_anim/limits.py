"""Bounds on input, far above real use. What is past them is refused before any work."""

FILE_BYTES = 100_000_000
UNZIPPED_BYTES = 500_000_000
ROWS = 1_000_000
COLUMNS = 1_000
CELLS = 20_000_000

# These keep every exact sum within the range of a float, which the fast recount relies on.
DIGITS = 40
LARGEST_EXPONENT = 30
DECIMALS = 60

STEPS = 10_000_000
RECORDED_WEIGHTS = 100_000_000  # steps × weights
PROVABLE_FEATURES = 100

SHORTEST_SIDE = 90
LONGEST_SIDE = 4096
SECONDS = 600
SHOWN_STEPS = 200
TEXT_CHARACTERS = 500
CLIPS = 10_000
