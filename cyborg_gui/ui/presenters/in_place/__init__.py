"""Rolls that a click in a text begins, and that are played without leaving the screen."""
