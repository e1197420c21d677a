"""Training loops as lecturers write them."""

import numpy as np
from sklearn.datasets import make_blobs, make_moons
from sklearn.neural_network import MLPClassifier

import perceptron_anim as pa

BLOBS = make_blobs(60, centers=2, random_state=3, cluster_std=1.2)
MOONS = make_moons(80, noise=0.12, random_state=0)


def by_hand(sign=1, steps=200):
    """The recording, and the weights and bias after each step. A sign of -1 is the bug."""
    (X, y), random = BLOBS, np.random.default_rng(0)
    w, b = np.array([0.5, -0.2]), 0.0
    recording, kept = pa.record(X, y), [(*w, b)]
    recording.add(w, b)
    for _ in range(steps):
        j = random.integers(len(X))
        error = y[j] - (X[j] @ w + b >= 0)
        w += sign * 0.05 * error * X[j]
        b += sign * 0.05 * error
        recording.add(w, b, row=j)
        kept.append((*w, b))
    return recording, np.array(kept)


def descent(steps=300):
    X, y = MOONS
    w, b, recording = np.array([1.0, 1.0]), 0.0, pa.record(X, y)
    for _ in range(steps):
        p = 1 / (1 + np.exp(-X @ w - b))
        recording.add(w, b, loss=-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
        w, b = w - 0.3 * X.T @ (p - y) / len(y), b - 0.3 * np.mean(p - y)
    return recording


def network(steps=120, each=lambda model: None):
    X, y = MOONS
    model = MLPClassifier((12,), "tanh", learning_rate_init=0.08, random_state=0)
    recording = pa.record(X, y)
    for _ in range(steps):
        model.partial_fit(X, y, classes=[0, 1])
        recording.add(model, loss=model.loss_)
        each(model)
    return recording


def ring(radius):
    """A scoring function whose positive region has a hole."""
    return lambda points: 0.3 - abs(np.hypot(points[:, 0] - 0.5, points[:, 1] - 0.25) - radius)


def rings():
    recording = pa.record(*MOONS)
    for step, radius in enumerate([0.1, 0.4, 0.4, 0.5, 0.7]):
        recording.add(ring(radius), row=step)
    return recording
