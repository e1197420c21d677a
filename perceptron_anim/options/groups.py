"""The options themselves. `max_steps` here is `--max-steps` on the command line."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .. import limits
from ..errors import InputError, listing
from . import values
from .declare import Options, flag, option
from .values import cell, number, one_of, switch, text, whole

LANGUAGES = ("en", "es", "de", "hi", "zh")
LEARNERS = ("perceptron", "pocket", "averaged", "batch", "adaline", "logistic", "hinge", "network")
_seed = whole(0, 2**64)


@dataclass(frozen=True)
class DataOptions(Options):
    heading = "data"

    features: tuple[str, ...] | None = option(
        None, values.names, "A,B", "columns by name or number (default: the numeric ones)"
    )
    label: str | None = option(None, cell, "C", "the class column (default: the last)")
    positive: str | None = option(
        None, cell, "V", "the positive class (default: 1, true or yes, else the later in order)"
    )
    negative: str | None = option(None, cell, "V", "the negative class (default: all the rest)")
    standardize: bool | None = option(
        None, switch, "", "train on (value - centre) / scale (default: where the data needs it)"
    )
    lift: str = option(
        "none",
        one_of("none", "product", "squares"),
        "HOW",
        "add a third feature to two: product (x1 x2) or squares (x1^2 + x2^2)",
    )
    sheet: str | None = option(None, cell, "S", "a workbook's sheet, by name or number")
    decimal: str | None = option(
        None, one_of("point", "comma"), "point|comma", "the decimal mark, where a file is ambiguous"
    )
    header: bool | None = option(
        None, switch, "", "whether the first row names the columns, where a file is ambiguous"
    )
    points: int | None = option(
        None, whole(2, limits.ROWS), "N", "points in a generated set (default: 60)"
    )
    data_seed: int | None = option(None, _seed, "N", "seed of a generated set (default: --seed)")


@dataclass(frozen=True)
class TrainingOptions(Options):
    heading = "training"

    learner: str = option(
        "perceptron", one_of(*LEARNERS), "NAME", f"{listing(LEARNERS, 'or')} (default: the first)"
    )
    rate: Fraction = option(
        Fraction(1, 10), values.positive, "R", "the learning rate (default: 0.1, or the learner's)"
    )
    seed: int = option(0, _seed, "N", "the same seed gives the same run (default: 0)")
    init: str | tuple[Fraction, ...] = option(
        "auto", values.start, "START", "auto (default), random, zeros, ones, or W1,W2[,B]"
    )
    order: str | tuple[int, ...] = option(
        "random",
        values.order,
        "ORDER",
        "random (default), cyclic, shuffled, mistakes, or rows such as 1,3,3",
    )
    picks: tuple[tuple[int, int], ...] | None = option(
        None, values.picks, "STEP:ROW,...", "your own picks at these steps, such as 1:4,2:7"
    )
    tie: str = option(
        "positive",
        one_of("positive", "negative", "mistake"),
        "TIE",
        "what a point on the line is: positive (default), negative or mistake",
    )
    rule: str = option(
        "binary",
        one_of("binary", "sign", "sign-error"),
        "RULE",
        "binary (default; y is 0 or 1), sign (y is -1 or 1) or sign-error (twice the step)",
    )
    no_bias: bool = option(False, switch, "", "keep b at 0")
    threshold: Fraction | None = option(None, number, "T", "no bias; compare z with this number")
    stop: str = option(
        "converged",
        one_of("converged", "clean-epoch", "never"),
        "WHEN",
        "converged (the perceptron's default), clean-epoch or never",
    )
    epochs: int | None = option(
        None, whole(1, limits.STEPS), "N", "exactly N passes of an ordered run"
    )
    max_steps: int | None = option(
        None,
        whole(0, limits.STEPS),
        "N",
        "the most steps (default: 1,000,000; 1,000 where no line works or with --stop never)",
    )
    dead_zone: Fraction | None = option(
        None,
        values.not_negative,
        "T",
        "the perceptron answers 0, a mistake, where |z| is at most T",
    )
    decay: Fraction = option(
        Fraction(0), values.not_negative, "L", "hinge shrinks w (default: 0.01; 0 with --init)"
    )
    hidden: int = option(4, whole(1, 8), "N", "the network's hidden units (default: 4)")
    activation: str = option(
        "tanh", one_of("tanh", "sigmoid", "relu"), "tanh|sigmoid|relu", "theirs (default: tanh)"
    )

    def __post_init__(self) -> None:
        if not self.ordered and (self.epochs or self.stop == "clean-epoch"):
            asked = flag("epochs") if self.epochs else "--stop clean-epoch"
            raise InputError(
                f"{asked} needs passes: add --order cyclic, shuffled or a list of rows"
            )

    @property
    def ordered(self) -> bool:
        return self.learner == "batch" or self.order not in ("random", "mistakes")

    @property
    def step_size(self) -> Fraction:
        """Of a perceptron. With y = ±1 an error is ±2; the rule `sign` leaves that factor out."""
        return 2 * self.rate if self.rule == "sign-error" else self.rate

    @property
    def pins(self) -> set[str]:
        """The options set here whose numbers belong to the data as it was given."""
        pins = {"init": self.init != "auto", "threshold": self.threshold is not None}
        return {name for name, is_set in (pins | {"no_bias": self.no_bias}).items() if is_set}

    @property
    def learns_bias(self) -> bool:
        return not self.no_bias and self.threshold is None


@dataclass(frozen=True)
class RecordingOptions(Options):
    heading = "your own training loop"

    history: str | None = option(
        None, values.file, "FILE", "draw these weights: a row for each step, with the bias last"
    )


@dataclass(frozen=True)
class PictureOptions(Options):
    heading = "picture"

    layout: str | None = option(
        None, text, "NAME", "plane (default), space, minimal, lecture, neuron, geometry or code"
    )
    overlay: bool = option(False, switch, "", "runs share one plot, and are not side by side")
    reference: str | tuple[Fraction, ...] | None = option(
        None,
        values.reference,
        "LINE",
        "a line to compare with: widest, or A,B,C for Ax + By + C = 0",
    )
    motion: str = option(
        "together", one_of("together", "split"), "HOW", "together (default), or split: b, then w"
    )
    pace: str = option(
        "lecture", one_of("lecture", "even"), "PACE", "lecture (default), or even: a short loop"
    )
    size: tuple[int, int] = option(
        (1280, 720), values.size, "WxH", "in pixels, or 1080p, 4k, ... (default: 1280x720)"
    )
    fps: int = option(25, whole(1, 120), "N", "frames a second (default: 25)")
    duration: float | None = option(
        None, values.seconds, "S", "seconds (default: as needed, up to 30, or 90 with arithmetic)"
    )
    show: tuple[int, ...] | None = option(
        None, values.steps, "STEPS", "steps to work in full and stop at, such as 1-4,last"
    )
    notation: str = option("b", one_of("b", "w0"), "b|w0", "the name of the bias (default: b)")
    digits: int | None = option(
        None, whole(0, 12), "N", "decimals shown (default: all of a short number, else about 3)"
    )
    loop: bool = option(True, switch, "", "whether a GIF repeats (default: it does)")
    theme: str = option("light", one_of("light", "dark"), "light|dark", "(default: light)")
    colors: tuple[str, ...] | None = option(
        None, values.pair, "NEG,POS", "the classes' colours, as names or #rrggbb"
    )
    background: str | None = option(
        None, text, "COLOUR", "the rest of the theme follows; or transparent, for stills"
    )
    ink: str | None = option(None, text, "COLOUR", "the colour of text and of the line")
    accent: str | None = option(None, text, "COLOUR", "the colour of a mistake")
    logo: str | None = option(None, values.file, "FILE", "a PNG or JPEG for the top right corner")
    font: str | None = option(None, values.font, "FONT", "an installed family, or a font file")
    lang: str | None = option(
        None, one_of(*LANGUAGES), "|".join(LANGUAGES), "the language of all words (default: en)"
    )
    words: str | None = option(
        None, values.file, "FILE", "your own words, in a file made by perceptron-anim words"
    )
    captions: bool = option(True, switch, "", "whether a lesson's captions are in the picture")
    title: str | None = option(None, text, "TEXT", "the heading")
    xlabel: str | None = option(None, text, "TEXT", "the name under the horizontal axis")
    ylabel: str | None = option(None, text, "TEXT", "the name beside the vertical axis")
    class_names: tuple[str, ...] | None = option(
        None, values.pair, "NEG,POS", "what to call the classes"
    )
    labels: tuple[str, ...] | None = option(
        None, values.names, "A,B", "what to call runs that are side by side"
    )
    xlim: tuple[Fraction, ...] | None = option(
        None, values.interval, "LOW,HIGH", "the horizontal range (default: every point shows)"
    )
    ylim: tuple[Fraction, ...] | None = option(
        None, values.interval, "LOW,HIGH", "the vertical range"
    )
    blank: bool = option(False, switch, "", "leave a table's computed cells empty, as an exercise")

    @property
    def is_even(self) -> bool:
        """Steps that were asked for are worked in full, whatever the pace."""
        return self.pace == "even" and not self.show

    @property
    def is_transparent(self) -> bool:
        return str(self.background).lower() == "transparent"


@dataclass(frozen=True)
class VaryOptions(Options):
    heading = "side by side"

    vary: tuple[str, tuple[Any, ...]] | None = option(
        None, values.variation, "OPTION=A,B", "two to four runs; put / between lists: init=0,0/1,1"
    )


@dataclass(frozen=True)
class LessonOptions(Options):
    heading = "a lesson's own numbers"

    inputs: tuple[Fraction, ...] | None = option(
        None, values.numbers, "X1,X2,...", "the inputs (neuron, threshold)"
    )
    weights: tuple[Fraction, ...] | None = option(
        None, values.numbers, "W1,W2,...", "a weight for each input (neuron, threshold)"
    )
    input_names: tuple[str, ...] | None = option(
        None, values.names, "A,B,...", "what to call the inputs (neuron, threshold)"
    )
    bias: Fraction | None = option(None, number, "B", "the bias (neuron)")
    line: tuple[Fraction, ...] | None = option(
        None, values.line, "A,B,C", "the line Ax + By + C = 0 (regions, transformations)"
    )
    point: tuple[Fraction, ...] | None = option(
        None, values.point, "X,Y", "the point that the update corrects (transformations)"
    )
    z: tuple[Fraction, ...] | None = option(
        None, values.numbers, "Z1,Z2,...", "the sums to stop at (activations)"
    )
