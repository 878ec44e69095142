"""Private. Qt item models over the rows that presenters give."""
