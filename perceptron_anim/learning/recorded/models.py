"""What a loop hands over, as weights or as a function from points to scores.

Each ValueError here ends a sentence about the step.
"""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from ...data import Dataset
from ..model import Floats
from .names import feature_order
from .surface import Scorer, log_odds


def numbers(value: Any) -> Floats:
    """From an array, a list, a number or a tensor."""
    if hasattr(value, "detach"):
        value = value.detach().cpu()
    try:
        return np.array(np.asarray(value), float)
    except (TypeError, ValueError):
        raise ValueError(f"has a {type(value).__name__} where numbers are needed") from None


def is_model(given: Any) -> bool:
    return callable(given) or hasattr(given, "predict") or hasattr(given, "decision_function")


def weights_of(given: Any, bias: Any, features: int) -> list[float]:
    """With the bias last. It is 0 if none was given."""
    w = numbers(given)
    if w.size != features or max(w.shape, default=1) != features:
        hint = ""
        if w.size == features + 1 and bias is None:
            hint = "; give the bias apart, as add(w[:-1], w[-1]) or add(w[1:], w[0])"
        raise ValueError(
            f"has weights of shape {w.shape}, but needs one for each of {features} features{hint}"
        )
    b = numbers(0 if bias is None else bias)
    if b.size != 1:
        raise ValueError(f"has a bias of shape {b.shape}, but needs one number")
    return [*w.ravel().tolist(), b.item()]


def is_estimator(model: Any) -> bool:
    """Whether it has its own way from scores to classes, as scikit-learn's models have."""
    return hasattr(model, "classes_") or (
        hasattr(model, "get_params") and hasattr(model, "predict")
    )


class Reader:
    """Reads the models of one recording."""

    def __init__(self, data: Dataset, threshold: float | None) -> None:
        self._data, self._threshold = data, threshold
        self._is_linear: dict[tuple[type, str], bool] = {}
        self._orders: dict[tuple[str, ...], list[int]] = {}
        # The probability that a classifier is cut at. At even odds it decides as it always does.
        is_chance = threshold is not None and 0 < threshold < 1
        self._chance = threshold if is_chance and threshold != 0.5 else None
        self._margin = 0 if is_chance else threshold or 0

    def weights(self, model: Any) -> list[float] | None:
        """Those of an estimator whose scores are w·x + b."""
        coef: Any = getattr(model, "coef_", ())
        coef = coef.toarray() if hasattr(coef, "toarray") else coef
        if not hasattr(model, "intercept_") or np.size(coef) != self._features:
            return None
        side, given = self._side(model), weights_of(coef, model.intercept_, self._features)
        weights = [side * given[k] for k in (*self._order(model), -1)]
        kind = type(model), str(getattr(model, "loss", ""))
        if kind not in self._is_linear:  # some have a coef_, and score in another way
            points = self._data.points.floats[:100]
            both = np.array([self.scorer(model)(points), points @ weights[:-1] + weights[-1]])
            if self._uses_probabilities(model):  # which lose their digits near 0 and 1
                both = both.clip(-15, 15)
            self._is_linear[kind] = np.allclose(both[0], both[1], 1e-4, 1e-6)
        return weights if self._is_linear[kind] else None

    def cut(self, model: Any) -> float:
        """The score at which this model changes class."""
        if not is_estimator(model):
            return self._threshold or 0
        if _is_regressor(model):
            if self._threshold is not None:
                return self._side(model) * self._threshold
            if not self._values:
                raise ValueError(
                    "has a regressor, but the classes are not two numbers: give the value midway "
                    "between those it was fitted to, as record(..., threshold=0.5)"
                )
            return self._side(model) * sum(self._values) / 2
        if self._chance is None:
            return self._margin
        if not hasattr(model, "predict_proba"):
            raise ValueError(
                f"has a {type(model).__name__}, which gives no probabilities to compare with "
                f"{self._chance}: leave out threshold, or add its decision_function to cut that"
            )
        return float(log_odds(np.array(self._chance)))

    def tie(self, model: Any, tied: Floats) -> str:
        """An estimator's class for a score at its cut. `tied` are the points that have one."""
        if not hasattr(model, "classes_") or self._chance or self._margin:
            return "positive"
        is_first = True  # as most have it, though not SVC
        if len(tied) and hasattr(model, "predict"):
            is_first = self._ask(model, "predict", tied[:1])[0] == model.classes_[0]
        return "negative" if is_first == (self._side(model) > 0) else "positive"

    def scorer(self, model: Any, shift: float = 0) -> Scorer:
        """It is checked as it is called. The user's function gets points of its own to keep."""
        call, cut = self._call(model), self.cut(model)

        def score(points: Floats) -> Floats:
            try:
                given = call(points.copy())
            except Exception as problem:
                raise ValueError(f"has a model that raised {problem!r}") from problem
            scores = numbers(given)
            if _are_truths(given):
                scores = np.where(scores, 1, -1) + cut
            if scores.shape not in ((len(points),), (len(points), 1)):
                raise ValueError(
                    f"has a model that gave scores of shape {scores.shape} for {len(points):,} "
                    "points, but it must give one for each; of two columns, give the second "
                    "less the first"
                )
            if not np.isfinite(scores).all():
                raise ValueError("has a model that gave NaN or infinity as a score")
            return scores.ravel() + shift

        return score

    @property
    def _features(self) -> int:
        return len(self._data.features)

    @property
    def _values(self) -> list[float]:
        """The negative class and the positive one, if both are numbers."""
        values = self._data.class_values
        return [*map(float, values)] if all(isinstance(v, Real | np.bool_) for v in values) else []

    def _uses_probabilities(self, model: Any) -> bool:
        return hasattr(model, "predict_proba") and (
            self._chance is not None or not hasattr(model, "decision_function")
        )

    def _call(self, model: Any) -> Callable[[Floats], Any]:
        if not hasattr(model, "fit") and callable(model):
            return _torch_call(model) if hasattr(model, "named_modules") else model
        if len(getattr(model, "classes_", ())) > 2:
            raise ValueError(f"has a model of {len(model.classes_)} classes, but needs two")
        self._order(model)  # so that wrong names are not reported as the model's own error
        side, ask = self._side(model), self._ask
        ours = int(side > 0)
        if self._uses_probabilities(model):
            if not is_estimator(model) and self._threshold is not None:
                return lambda points: ask(model, "predict_proba", points)[:, ours]
            return lambda points: log_odds(ask(model, "predict_proba", points)[:, ours])
        if hasattr(model, "decision_function"):
            return lambda points: side * ask(model, "decision_function", points)
        if hasattr(model, "classes_"):
            return lambda points: ask(model, "predict", points) == model.classes_[ours]
        if side < 0:
            return lambda points: -ask(model, "predict", points)
        return lambda points: ask(model, "predict", points)

    def _side(self, model: Any) -> int:
        """An estimator's scores favour its second or larger class, which may be our negative."""
        if _is_regressor(model):
            return -1 if self._values[:1] > self._values[1:] else 1
        classes = list(getattr(model, "classes_", ()))
        return -1 if classes[:1] == [self._data.class_values[1]] else 1

    def _order(self, model: Any) -> list[int]:
        """Where each of our features is among the model's."""
        names = tuple(map(str, getattr(model, "feature_names_in_", ())))
        if names not in self._orders:
            in_order = list(range(self._features))
            self._orders[names] = feature_order(names, self._data) if names else in_order
        return self._orders[names]

    def _ask(self, estimator: Any, method: str, points: Floats) -> Any:
        given: Any = points
        if hasattr(estimator, "feature_names_in_"):  # it was fitted on a frame, and wants one
            import pandas

            theirs = points[:, np.argsort(self._order(estimator))]
            given = pandas.DataFrame(theirs, columns=estimator.feature_names_in_)
        return getattr(estimator, method)(given)


def _is_regressor(model: Any) -> bool:
    marks = "classes_", "decision_function", "predict_proba"
    return is_estimator(model) and not any(hasattr(model, name) for name in marks)


def _are_truths(given: Any) -> bool:
    values = given.detach().cpu() if hasattr(given, "detach") else given
    return np.asarray(values).dtype.kind == "b"


def _torch_call(net: Any) -> Callable[[Floats], Any]:
    """In evaluation mode, so that looking at a net changes neither it nor the random state."""

    def call(points: Floats) -> Any:
        modes = {module: module.training for module in net.modules()}
        try:
            return net.eval()(next(net.parameters()).new_tensor(points))
        finally:
            for module, training in modes.items():
                module.training = training

    return call
