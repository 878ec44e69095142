"""The GM's clocks, wherever they are listed, and their editor."""
