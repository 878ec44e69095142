"""Values made from their types alone, with a marker of its own in every text and number."""

import random
import re
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from msgspec import Struct, structs

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Who

_FIRST = 310_007
_APART = 101
"""No sum of a marker and a small number is another marker."""


class Markers:
    """``codes`` has real values for the fields, named ``Class.field``, that the program reads."""

    def __init__(self, codes, seed=0):
        self._codes = codes
        self._random = random.Random(seed)
        self._places = {}
        self.may_name_nobody = False
        self.cast = []
        """Each ``Who`` that is made is one of these."""

    def number(self, place):
        return self._places.setdefault(place, _FIRST + _APART * len(self._places))

    def text(self, place):
        return f"zq{self.number(place)}"

    def found_in(self, text):
        """The places whose markers are there."""
        numbers = set(map(int, re.findall(r"\d{6}", text)))
        return {place for place, number in self._places.items() if number in numbers}

    def make(self, kind, place):
        if kind is Who:
            return self._random.choice(self.cast)
        if kind is str or kind == Text:
            return self.text(place)
        if kind is int:
            return self.number(place)
        if kind is bool:
            return self._random.random() < 0.5
        if kind is NoneType:
            return None
        origin, arguments = get_origin(kind), get_args(kind)
        if origin is Literal:
            return self._random.choice(arguments)
        if origin in (Union, UnionType):
            if Who in arguments and not self.may_name_nobody:
                return self.make(Who, place)
            likelier = [each for each in arguments if each is not NoneType] * 3
            return self.make(self._random.choice([*arguments, *likelier]), place)
        if origin is dict:
            return {self.make(arguments[0], place): self.make(arguments[1], place)}
        if origin is tuple:
            members = arguments[:1] if arguments[-1] is ... else arguments
            return tuple(self.make(member, place) for member in members)
        assert issubclass(kind, Struct), f"teach Markers to make a {kind}"
        return kind(**{f.name: self._field(kind, f, place) for f in structs.fields(kind)})

    def _field(self, owner, field, place):
        if (key := f"{owner.__name__}.{field.name}") in self._codes:
            return self._random.choice(self._codes[key])
        return self.make(field.type, f"{place}.{field.name}")

    def plant(self, record, place, numbers=False):
        """The record with a marker in each text at any depth, and in each of its own numbers."""
        changes = {}
        for field in structs.fields(record):
            value, here = getattr(record, field.name), f"{place}.{field.name}"
            if f"{type(record).__name__}.{field.name}" in self._codes:
                continue
            if field.type == Text or (numbers and field.type is int):
                changes[field.name] = self.make(field.type, here)
            elif field.type == tuple[Text, ...]:
                changes[field.name] = (self.text(here),)
            elif isinstance(value, Struct):
                changes[field.name] = self.plant(value, here, numbers)
            elif isinstance(value, tuple) and value and isinstance(value[0], Struct):
                changes[field.name] = tuple(self.plant(each, here, numbers) for each in value)
        return structs.replace(record, **changes)
