"""All that a panel needs to know about the picture it is part of."""

from ..options import PictureOptions
from ..words.catalogue import Words
from .box import Box
from .pen import Pen
from .theme import Theme, faded

HEIGHT = 720


class Look:
    def __init__(self, options: PictureOptions, narrowest: float) -> None:
        """A frame too narrow for its layout gets more units, and so smaller text."""
        from .fonts import Typeface

        self.options, self.say = options, Words.of(options)
        self.theme = Theme.of(options)
        self.ground = faded(self.theme.paper, 0) if options.is_transparent else self.theme.paper
        self.pen = Pen(Typeface(options.font, self.say.language))
        width, height = options.size
        self.scale = min(height / HEIGHT, width / narrowest)  # pixels in a unit
        self.frame = Box(0, 0, width / self.scale, height / self.scale)
        self.room = self.frame.inset(32 if self.frame.width > 900 else 18, 14)  # within the margins
        self.logo = None
        if options.logo:
            from .logo import Logo

            self.logo = Logo(options.logo, self.room, self.scale)
