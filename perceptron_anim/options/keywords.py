"""The options as typed keywords. scripts/keywords.py writes this: do not edit it."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from .values import Cell, File, Number, Whole


class DataKeywords(TypedDict, total=False):
    features: Cell | Iterable[Cell] | None
    label: Cell | None
    positive: Cell | None
    negative: Cell | None
    standardize: bool | None
    lift: Literal["none", "product", "squares"] | str
    sheet: Cell | None
    decimal: Literal["point", "comma"] | str | None
    header: bool | None
    points: Whole | None
    data_seed: Whole | None


class TrainingKeywords(TypedDict, total=False):
    learner: (
        Literal[
            "perceptron", "pocket", "averaged", "batch", "adaline", "logistic", "hinge", "network"
        ]
        | str
    )
    rate: Number
    seed: Whole
    init: Number | Iterable[Number]
    order: Whole | Iterable[Whole]
    picks: Iterable[str] | None
    tie: Literal["positive", "negative", "mistake"] | str
    rule: Literal["binary", "sign", "sign-error"] | str
    no_bias: bool
    threshold: Number | None
    stop: Literal["converged", "clean-epoch", "never"] | str
    epochs: Whole | None
    max_steps: Whole | None
    dead_zone: Number | None
    decay: Number
    hidden: Whole
    activation: Literal["tanh", "sigmoid", "relu"] | str


class PictureKeywords(TypedDict, total=False):
    layout: str | None
    overlay: bool
    reference: Iterable[Number] | None
    motion: Literal["together", "split"] | str
    pace: Literal["lecture", "even"] | str
    size: Iterable[Whole]
    fps: Whole
    duration: Number | None
    show: Whole | Iterable[Whole] | None
    notation: Literal["b", "w0"] | str
    digits: Whole | None
    loop: bool
    theme: Literal["light", "dark"] | str
    colors: Iterable[Cell] | None
    background: str | None
    ink: str | None
    accent: str | None
    logo: File | None
    font: File | None
    lang: Literal["en", "es", "de", "hi", "zh"] | str | None
    words: File | None
    captions: bool
    title: str | None
    xlabel: str | None
    ylabel: str | None
    class_names: Iterable[Cell] | None
    labels: Cell | Iterable[Cell] | None
    xlim: Iterable[Number] | None
    ylim: Iterable[Number] | None
    blank: bool


class ExampleKeywords(TypedDict, total=False):
    inputs: Number | Iterable[Number] | None
    weights: Number | Iterable[Number] | None
    input_names: Cell | Iterable[Cell] | None
    bias: Number | None
    line: Iterable[Number] | None
    point: Iterable[Number] | None
    z: Number | Iterable[Number] | None


class TrainKeywords(DataKeywords, TrainingKeywords):
    pass


class LessonKeywords(TrainKeywords, PictureKeywords, ExampleKeywords):
    pass
