"""Private. What every game is made of: dice, questions, explained figures, languages."""
