"""Preparing a mission, and reading its story back."""
