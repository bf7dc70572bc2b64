#!/usr/bin/env python3
"""Remakes words.txt from Debian's scowl package: one word and its SCOWL size a line."""

import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
# The "words" lists hold no names or abbreviations; british_z has the -ize spellings.
SPELLINGS = ("english", "british", "british_z")
SIZES = (10, 20, 35, 40, 50, 55, 60)
# Plurals of letters and of syllables, and noises, which SCOWL carries for spelling checkers.
NON_WORDS = set("brr cs es gs hes hmm ks ls mes ms oms psst rs shh ssh ts".split())


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def is_word(word: str) -> bool:
    return word.isascii() and word.isalpha() and word.islower() and len(word) > 1 and word not in NON_WORDS


def main() -> None:
    sizes = {"a": 10, "i": 10}
    for size in SIZES:
        for spelling in SPELLINGS:
            for word in (SCOWL / f"{spelling}-words.{size}").read_text(encoding="utf-8").split():
                if is_word(plain := without_accents(word)):
                    sizes.setdefault(plain, size)
    lines = (f"{word} {size}\n" for word, size in sorted(sizes.items()))
    Path(__file__).with_name("words.txt").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
