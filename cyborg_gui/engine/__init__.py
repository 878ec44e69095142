"""Private. What all rules are made of: questions, dice, totals, facts, people and fights."""
