"""What names and texts mean in one language, whose built-in types come before the vocabulary."""

from __future__ import annotations

import re
from functools import lru_cache

from enumbridge.meanings.hosts import HOST_TYPES
from enumbridge.meanings.spellings import WIDTHLESS
from enumbridge.meanings.vocabulary import UNKNOWN, Sense, Vocabulary, segments

_ONE_NAME = re.compile(r"\w+(?:(?:::|\.)\w+)*|(?:(?:un)?signed|long|complex)(?: \w+){1,2}")
_PREDICATE = re.compile(r"[iI]s(?:_|(?=[A-Z]))(\w+)")
_COMPLEX = re.compile(r"(.*[cC]omplex)<([\w:.]+)>")
# NumPy's type strings count bytes, not bits.
_TYPE_STRING = re.compile(r"[<>|=]([iufcr])(1|2|4|8|16)")
_KINDS = {"i": "int", "u": "uint", "f": "float", "r": "float", "c": "complex"}
_ONNX_TENSOR = re.compile(r"tensor\((\w+)\)")
_C_LONGS = {"c_long": HOST_TYPES["cpp"]["long"], "c_ulong": HOST_TYPES["cpp"]["unsigned long"]}
_BUILT_IN = "<built in>"  # The qualifier of all built-in types, which makes them one family.
_REMEMBERED = 1 << 16


class Lexicon:
    def __init__(self, language: str, vocabulary: Vocabulary) -> None:
        self.host = HOST_TYPES[language]
        self.vocabulary = vocabulary
        self.of_name = lru_cache(_REMEMBERED)(self._of_name)
        self.mentioned_in = lru_cache(_REMEMBERED)(self._mentioned_in)
        self.of_text = lru_cache(_REMEMBERED)(self._of_text)

    def _of_name(self, path: str) -> Sense:
        if parts := _COMPLEX.fullmatch(path):
            return self._complex(self.of_name(parts[2]))._replace(is_host=True)
        names = segments(path)
        if names[0] in ("std", "System", ""):
            names = names[1:] or names
        sense = self._of_last(names)
        if not sense.concepts and len(names) > 1 and not sense.enums:
            # The type may be the last part but one, as in `float.class` or `Kind.FLOAT.value`.
            sense = self._of_last(names[:-1])
            is_variable = names[-2].islower() and names[-2] not in self.host
            if is_variable and (sense.prefix or not sense.qualifier):
                return UNKNOWN
        return sense

    def tested_by(self, path: str) -> Sense:
        """The type that a predicate tests for: `is_int8` gives int8."""
        name = _PREDICATE.fullmatch(segments(path)[-1])
        sense = self.vocabulary.sense(name[1]) if name else UNKNOWN
        return UNKNOWN if sense.prefix or sense.is_vague else sense._replace(prefix="is")

    def _complex(self, part: Sense) -> Sense:
        bits = max((concept.bits for concept in part.concepts), default=0)
        return self.vocabulary.sense(f"complex{2 * bits}")

    def _mentioned_in(self, path: str) -> Sense:
        return self.vocabulary.mention(segments(path)[-1])

    def _of_last(self, names: list[str]) -> Sense:
        path = ".".join(names)
        if path in self.host:
            concepts = self.vocabulary.dtypes(self.host[path].split())
            return Sense(concepts, _BUILT_IN, is_host=True, is_vague=names[-1] in WIDTHLESS)
        name, qualifier = names[-1], ".".join(names[:-1])
        if not name.startswith("c_"):
            return self.vocabulary.sense(name, qualifier)
        # `c_float` and the like are C's types, as other languages name them.
        sense = self.vocabulary.sense(name[2:], qualifier)
        concepts = sense.concepts
        if name in _C_LONGS:
            concepts = self.vocabulary.dtypes(_C_LONGS[name].split())
        return sense._replace(concepts=concepts, prefix=f"c{sense.prefix}", is_host=True)

    def _of_text(self, text: str) -> Sense:
        if parts := _TYPE_STRING.fullmatch(text):
            return self.vocabulary.sense(f"{_KINDS[parts[1]]}{int(parts[2]) * 8}")
        if parts := _ONNX_TENSOR.fullmatch(text):
            return self.vocabulary.sense(parts[1])._replace(is_vague=False)
        if parts := _COMPLEX.fullmatch(text):
            return self._complex(self.vocabulary.sense(segments(parts[2])[-1]))
        if not _ONE_NAME.fullmatch(text):
            return UNKNOWN
        *qualifier, name = segments(text)
        sense = self.vocabulary.sense(name, ".".join(qualifier))
        if sense.concepts and text in self.host:
            also = self.vocabulary.dtypes(self.host[text].split())
            return sense._replace(concepts=sense.concepts | also)
        # A text such as "copy_u8" names a kernel, which may serve any type of that width.
        if sense.prefix and name.islower():
            return sense._replace(is_host=True)
        return sense
