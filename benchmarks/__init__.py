"""Measurements, baselines and classifier training."""
