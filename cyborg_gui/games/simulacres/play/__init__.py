"""Private. What the GM does: each function or action runs rules and saves one change."""
