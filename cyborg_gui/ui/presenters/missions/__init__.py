"""Preparing a mission, playing its scenes, and reading its story back."""
