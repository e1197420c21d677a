"""Even time, for a movement whose parts are each eased on their own."""

import math

from ...story.moments import Moment


def elapsed(moment: Moment, cue: int) -> float:
    """As `moment.through(cue)` with its easing undone: eased twice, a part would whip."""
    share = moment.through(cue)
    return share if share in (0, 1) else 0.5 - math.sin(math.asin(1 - 2 * share) / 3)
