"""Derived numbers that can explain themselves."""

from collections.abc import Callable

from cyborg_gui.core.text import Text, number
from cyborg_gui.engine.records import Value


class Term(Value, frozen=True):
    """One part of a sum. ``name`` is set where the GM named it; else ``key`` says what it is."""

    key: str
    value: int
    name: Text = ""
    secret: bool = False
    """It comes from a secret condition: it counts, but the players never see it apart."""


class Total(Value, frozen=True):
    """A number, with the terms that add up to it."""

    value: int
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, *terms: Term) -> "Total":
        """Terms of 0 are left out, but for the first."""
        kept = [terms[0]]
        total = terms[0].value
        for term in terms[1:]:
            if term.value:
                kept.append(term)
                total += term.value
        return cls(total, tuple(kept))

    def plus(self, *terms: Term) -> "Total":
        return Total.of(*self.terms, *terms) if terms else self

    def brought_to(self, value: int, reason: str) -> "Total":
        """A cap, a floor or a halving, kept as one more term so that the sum still adds up."""
        return self.plus(Term(reason, value - self.value))


def spell_out(total: Total, label: Callable[[Term], str]) -> str:
    """“base 41 + credit 30”"""
    first, *others = total.terms
    words = [f"{label(first)} {number(first.value)}"]
    for term in others:
        words += ["−" if term.value < 0 else "+", label(term), str(abs(term.value))]
    return " ".join(filter(None, words))
