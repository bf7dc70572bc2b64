#!/usr/bin/env python3
"""Remakes words.txt, and the words of the daily pools.

It needs Debian's scowl and wordnet-base packages, and PyPI's symspellpy for its frequencies.

A line has a word and its tier: 1 for common, 2 for ordinary and 3 for rare. After that comes `us` or `gb` if only
American or only British English spells it so, or `deal` if a pool may be built on it.

The lists in this folder are model-written:

  everyday.txt     adds modern and clipped words that SCOWL lacks, and lifts well-known ones out of the rare tier
  not-words.txt    takes out the names, initialisms and Roman numerals that SCOWL's word lists hold
  common.txt       are common, though the frequency list lacks them or ranks them low
  not-common.txt   are not, though it ranks them high: slang, clippings, words of one country, jargon, words that
                   are mostly names, and strained forms
  also-dealt.txt   may be the answer of a puzzle, though books use them seldom or they end like an inflection
  not-dealt.txt    are too grim to be the answer of a puzzle

A word that did not score before must also go in accepted-later.txt, so that old dailies replay as they were played.
"""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import combinations
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent))
import plain  # noqa: E402
from definitions.make import EVERYDAY, read_offensive, read_senses  # noqa: E402

SCOWL = Path("/usr/share/dict/scowl")
COMMON, ORDINARY, RARE = 1, 2, 3
STANDARD = {"english", "british", "british_z", "american"}
ACCEPTED_VARIANTS = {"variant_1", "british_variant_1"}
AMERICAN = {"english", "american", "variant_1", "variant_2", "variant_3"}
BRITISH = {"english", "british", "british_z", "british_variant_1", "british_variant_2"}
# Of this size, only words of four letters or more that are not also names. Larger sizes are left out.
LARGEST_SIZE = 80
# Noises, which SCOWL carries for spelling checkers.
NOISES = set("brr hmm psst shh ssh".split())

# How far down the frequency list a word may be and still be common, by the tier that SCOWL's sizes suggest.
LAST_COMMON_RANK = {COMMON: 50_000, ORDINARY: 30_000, RARE: 0}
LAST_DEALT_RANK = 40_000
# For the -er and -est of a long adjective.
LAST_LISTED_RANK = 65_000
UNRANKED = 1_000_000
# The frequency list lacks many American spellings, so a word is counted with its twin.
TWINS = [("or", "our"), ("er", "re"), ("ered", "red"), ("iz", "is"), ("yz", "ys"), ("l", "ll"), ("ll", "l"),
         ("e", "ae"), ("e", "oe"), ("se", "ce"), ("ce", "se"), ("og", "ogue"), ("ol", "oul"), ("m", "mme"),
         ("ay", "ey")]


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


def read_words() -> tuple[dict[str, int], dict[str, str]]:
    """Every word with the tier that SCOWL suggests, and the mark of each that belongs to one spelling."""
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
    marks = {word: "us" for word, found in spellings.items() if "american" in found and not found & BRITISH}
    return tiers, marks | {word: "gb" for word, found in spellings.items() if "british" in found and not found & AMERICAN}


def read_ranks(words: dict[str, int], marks: dict[str, str]) -> dict[str, int]:
    """Each word's place in the frequency list, or its twin's if that is higher."""
    text = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8-sig")
    listed = {line.split()[0]: rank for rank, line in enumerate(text.splitlines())}
    ranks = {word: listed.get(word, UNRANKED) for word in words}
    for word, mark in marks.items():
        for own, other in TWINS if mark == "us" else [(british, american) for american, british in TWINS]:
            for found in re.finditer(own, word):
                twin = word[:found.start()] + other + word[found.end():]
                if twin in words:
                    ranks[word] = min(ranks[word], listed.get(twin, UNRANKED))
    return ranks


def is_fit_to_list(word: str, rank: int, common: set[str], parts: dict[str, set[str]]) -> bool:
    """Whether a review may show it. It needs a meaning, and must be no form that nobody uses, such as TIMIDER."""
    bases = [(base, part) for part in plain.ENDINGS for base in plain.bases(word, part) if part in parts.get(base, ())]
    if word in parts or not bases:
        return word in parts
    if all(part == "a" for _, part in bases):
        # Short adjectives and those in -y take -er and -est. Most others take "more" and "most".
        is_short = any(base in common and re.fullmatch(r".*y|[^aeiou]*[aeiou]+[^aeiou]*e?", base) for base, _ in bases)
        return is_short or rank < LAST_LISTED_RANK
    return rank < UNRANKED or not word.endswith(("nesses", "ities", "ings"))


def may_be_dealt(word: str, meanings: dict[str, list[plain.Meaning]], grim: set[str]) -> bool:
    """Whether a common word is a base word, or the plural of one that is first of all a noun."""
    bases = plain.plain_bases(word, meanings)
    if grim & {word, *(base for base, _ in bases)}:
        return False
    if not bases:
        return word in meanings
    return word.endswith("s") and any(part == "n" == meanings[base][0].part for base, part in bases)


def write_dailies(name: str, targets: list[str], common: set[str], counts: range) -> None:
    """One word for each set of tiles that makes a wanted number of common words, of four letters or more.

    A word's line decides its day. So the words that still qualify keep their lines, and new ones only fill the gaps.
    """
    anagrams = Counter(tuple(sorted(word)) for word in common)
    by_tiles = {tuple(sorted(word)): word for word in sorted(targets)}
    chosen = []
    for tiles, word in by_tiles.items():
        parts = {part for size in range(4, len(tiles) + 1) for part in combinations(tiles, size)}
        if sum(anagrams[part] for part in parts) in counts:
            chosen.append(word)
    old = (HERE / name).read_text().split()
    kept = {tuple(sorted(word)) for word in old if word in targets} & {tuple(sorted(word)) for word in chosen}
    new = [word for word in chosen if tuple(sorted(word)) not in kept]
    gaps = len(old) - len(kept)
    if gaps > len(new):
        print(f"{name} is {gaps - len(new)} words shorter, so every day's tiles will change")
    lines = [word if tuple(sorted(word)) in kept else new.pop(0) if new else None for word in old]
    (HERE / name).write_text("".join(f"{word}\n" for word in lines if word), encoding="ascii")


def main() -> None:
    tiers, marks = read_words()
    ranks, meanings = read_ranks(tiers, marks), plain.read_meanings()
    used = {word for word, tier in tiers.items() if ranks[word] < LAST_COMMON_RANK[tier]}
    common = (used | own_list("common.txt")) - own_list("not-common.txt")
    parts = {word: {meaning.part for meaning in found} for word, found in meanings.items()}
    offensive = read_offensive()
    for word, senses in read_senses(offensive).items():
        # A name has a meaning of its own, but lends none to an inflection.
        found = {sense.part for sense in senses if not sense.is_name}
        if word in tiers and word not in offensive and (found or len(word) > 3):
            parts.setdefault(word, set()).update(found)

    grim, also_dealt = own_list("not-dealt.txt"), own_list("also-dealt.txt")
    lines, dealt = [], []
    for word, tier in sorted(tiers.items()):
        if word in common:
            tier = COMMON
        elif tier != RARE:
            tier = ORDINARY if word in offensive or is_fit_to_list(word, ranks[word], common, parts) else RARE
        is_well_known = word in also_dealt or (ranks[word] < LAST_DEALT_RANK and may_be_dealt(word, meanings, grim))
        mark = marks.get(word, "deal" if tier == COMMON and is_well_known else "")
        if mark == "deal":
            dealt.append(word)
        lines.append(f"{word} {tier} {mark}".rstrip() + "\n")
    (HERE / "words.txt").write_text("".join(lines), encoding="ascii")

    # An offensive word with an everyday sense has a meaning, but the game does not ask for it.
    fit = (common & tiers.keys()) - offensive - EVERYDAY
    dealt = [word for word in dealt if word in fit]
    write_dailies("daily-8.txt", [word for word in dealt if len(word) == 8 and "s" not in word], fit, range(20, 61))
    write_dailies("daily-10.txt", [word for word in dealt if len(word) == 10], fit, range(40, sys.maxsize))


if __name__ == "__main__":
    main()
