"""What a loop hands over, as weights or as a function from points to scores.

Each ValueError here ends a sentence about the step.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...data import Dataset
from .floats import Floats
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


class Reader:
    """Reads the models of one recording."""

    def __init__(self, data: Dataset, threshold: float | None) -> None:
        self._data, self._threshold = data, threshold
        self._is_linear: dict[type, bool] = {}

    def weights(self, model: Any) -> list[float] | None:
        """Those of an estimator whose scores are w·x + b."""
        if not self._has_weights(model) or self._uses_probabilities(model):
            return None
        side = self._side(model)
        weights = [side * v for v in weights_of(model.coef_, model.intercept_, self._features)]
        if type(model) not in self._is_linear:  # some have a coef_, and score in another way
            points = self._data.points.floats[:100]
            sums = points @ weights[:-1] + weights[-1]
            self._is_linear[type(model)] = np.allclose(self.scorer(model)(points), sums, 1e-4, 1e-6)
        return weights if self._is_linear[type(model)] else None

    def scorer(self, model: Any) -> Scorer:
        """It is checked as it is called. The user's function gets points of its own to keep."""
        call = self._call(model)

        def score(points: Floats) -> Floats:
            try:
                given = call(points.copy())
            except Exception as problem:
                raise ValueError(f"has a model that raised {problem!r}") from problem
            scores = numbers(given)
            if getattr(given, "dtype", None) == bool:  # noqa: E721 - a numpy dtype
                scores = np.where(scores, 1, -1) + (self._threshold or 0)
            if scores.shape not in ((len(points),), (len(points), 1)):
                raise ValueError(
                    f"has a model that gave scores of shape {scores.shape} for {len(points):,} "
                    "points, but it must give one for each; of two columns, give the second "
                    "less the first"
                )
            if not np.isfinite(scores).all():
                raise ValueError("has a model that gave NaN or infinity as a score")
            return scores.ravel()

        return score

    @property
    def _features(self) -> int:
        return len(self._data.features)

    def _has_weights(self, model: Any) -> bool:
        return (
            hasattr(model, "intercept_") and np.size(getattr(model, "coef_", ())) == self._features
        )

    def _uses_probabilities(self, model: Any) -> bool:
        wanted = self._threshold is not None and 0 < self._threshold < 1
        return hasattr(model, "predict_proba") and (
            wanted or not hasattr(model, "decision_function")
        )

    def _call(self, model: Any) -> Callable[[Floats], Any]:
        if not hasattr(model, "fit") and callable(model):
            return _torch_call(model) if hasattr(model, "named_modules") else model
        if len(getattr(model, "classes_", ())) > 2:
            raise ValueError(f"has a model of {len(model.classes_)} classes, but needs two")
        side = self._side(model)
        if self._uses_probabilities(model):
            if self._threshold is not None:
                return lambda points: _ask(model, "predict_proba", points)[:, int(side > 0)]
            # An estimator settles even odds for its first class.
            return lambda points: (
                side * (log_odds(_ask(model, "predict_proba", points)[:, 1]) - 1e-12)
            )
        if hasattr(model, "decision_function"):
            return lambda points: side * _ask(model, "decision_function", points)
        if hasattr(model, "classes_"):
            return lambda points: _ask(model, "predict", points) == model.classes_[int(side > 0)]
        return lambda points: _ask(model, "predict", points)

    def _side(self, model: Any) -> int:
        """An estimator's scores favour its second class, which may be our negative one."""
        classes = list(getattr(model, "classes_", ()))
        return -1 if classes[:1] == [self._data.class_values[1]] else 1


def _ask(estimator: Any, method: str, points: Floats) -> Any:
    given: Any = points
    if hasattr(estimator, "feature_names_in_"):  # it was fitted on a frame, and wants one
        import pandas

        given = pandas.DataFrame(points, columns=estimator.feature_names_in_)
    return getattr(estimator, method)(given)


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
