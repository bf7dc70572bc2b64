#!/usr/bin/env python3
"""Remakes words.txt from Debian's scowl package and the model-written lists in this folder.

A line has a word and its tier: 1 for common, 2 for ordinary and 3 for rare. After that comes `us` or `gb`
if only American or only British English spells it so.

everyday.txt adds clipped and modern words that SCOWL lacks or files as abbreviations. not-words.txt takes
out the names, initialisms and Roman numerals that its word lists hold. not-common.txt moves words that few
people know out of the first tier.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
HERE = Path(__file__).resolve().parent
COMMON, ORDINARY, RARE = 1, 2, 3
STANDARD = {"english", "british", "british_z", "american"}
ACCEPTED_VARIANTS = {"variant_1", "british_variant_1"}
AMERICAN = {"english", "american", "variant_1", "variant_2", "variant_3"}
BRITISH = {"english", "british", "british_z", "british_variant_1", "british_variant_2"}
# Of this size, only words of four letters or more that are not also names. Larger sizes are left out.
LARGEST_SIZE = 80
# Noises, which SCOWL carries for spelling checkers.
NOISES = set("brr hmm psst shh ssh".split())


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def own_list(name: str) -> set[str]:
    return set((HERE / name).read_text().split())


def scowl(kind: str) -> Iterator[tuple[str, str, int]]:
    """Each entry of one kind of list, with the list's spelling and size."""
    for path in SCOWL.glob(f"*-{kind}.*"):
        if (size := int(path.suffix[1:])) <= LARGEST_SIZE:
            for entry in path.read_text(encoding="utf-8").split():
                yield without_accents(entry), path.name.split("-")[0], size


def tier_of(spelling: str, size: int) -> int:
    if spelling in STANDARD and size <= 35:
        return COMMON
    return ORDINARY if spelling in STANDARD | ACCEPTED_VARIANTS and size <= 60 else RARE


def main() -> None:
    names = {name.lower() for kind in ("upper", "proper-names") for name, _, _ in scowl(kind)}
    unwanted = own_list("not-words.txt") | NOISES
    tiers = {"a": COMMON, "i": COMMON}
    spellings: dict[str, set[str]] = {}
    for word, spelling, size in scowl("words"):
        is_word = word.isascii() and word.isalpha() and word.islower() and len(word) > 1 and word not in unwanted
        if is_word and (size < LARGEST_SIZE or (len(word) >= 4 and word not in names)):
            tiers[word] = min(tiers.get(word, RARE), tier_of(spelling, size))
            spellings.setdefault(word, set()).add(spelling)
    for word in own_list("everyday.txt"):
        tiers[word] = min(tiers.get(word, RARE), ORDINARY)
    for word in own_list("not-common.txt") & tiers.keys():
        tiers[word] = max(tiers[word], ORDINARY)

    def only_in(word: str) -> str:
        found = spellings.get(word, set())
        if "american" in found and not found & BRITISH:
            return " us"
        return " gb" if "british" in found and not found & AMERICAN else ""

    lines = (f"{word} {tier}{only_in(word)}\n" for word, tier in sorted(tiers.items()))
    (HERE / "words.txt").write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
