"""Whole numbers, recounts and proofs: private to the learners that are exact."""
