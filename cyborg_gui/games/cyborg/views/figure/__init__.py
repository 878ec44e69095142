"""Private. Panels and popovers for any figure, cyborg or foe."""
