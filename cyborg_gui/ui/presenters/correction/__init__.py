"""Correcting an older action: what the window shows and does."""
