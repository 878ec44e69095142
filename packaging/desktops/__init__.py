"""Seeing and using a program's windows from outside it, on each system, to check the bundles."""
