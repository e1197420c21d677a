"""Bounds on input, far above real use. What is past them is refused before any work."""

FILE_BYTES = 100_000_000
TRACE_BYTES = 2_000_000_000
UNZIPPED_BYTES = 500_000_000
ROWS = 1_000_000
COLUMNS = 1_000
CELLS = 20_000_000
ROW_CHARACTERS = 1_000_000

DIGITS = 40
# Data may hold any finite float. A number given as an option has the narrower bounds.
LARGEST_EXPONENT, DECIMALS = 309, 350
LARGEST_OPTION_EXPONENT, OPTION_DECIMALS = 30, 60

STEPS = 10_000_000
RECORDED_WEIGHTS = 100_000_000  # steps × weights
RECORDED_MODELS = 40_000  # steps of a model that is not linear: about 10 kB each

SHORTEST_SIDE = 90
LONGEST_SIDE = 4096
SECONDS = 600
SHOWN_STEPS = 200
TEXT_CHARACTERS = 500
CLIPS = 10_000
COURSE_BYTES = 5_000_000
PARTS = 50
LOGO_BYTES, LOGO_PIXELS = 20_000_000, 25_000_000
WORDS_BYTES = 10**6
ENTRY_CHARACTERS = 1000  # in a words file

EDITED_POINTS = 2_000  # in the studio
REQUEST_BYTES = 2_000_000  # of a request from its page, other than an upload
