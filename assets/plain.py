"""The plain meanings in definitions/plain, and the spelling rules that lead from a word to its base.

Both `make.py` scripts use this. A line of a file is `word, part: meaning` or `word, part, field: meaning`, and a
word's most usual sense comes first.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ASSETS = Path(__file__).resolve().parent
WORDNET = Path("/usr/share/wordnet")
WORDNET_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PARTS = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r", "pronoun": "p", "preposition": "e",
         "conjunction": "c", "determiner": "d", "interjection": "i"}
# For each part of speech: an ending, and what the base has in its place.
ENDINGS = {
    "n": [("s", ""), ("es", ""), ("men", "man"), ("ies", "y")],
    "v": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")],
}
AFFIXES = re.compile(r"(un|re|in|im|dis|mis|non|pre|out|over|under)?(.?(er|ers|ed|ing|y|en|ish|est)|ly|ness|ful|less|s)?")
# These turn up inside longer words by chance.
SMALL_WORDS = set("the and for are you not but has was its who any all can out off one may too her his our how had "
                  "that with they them then than this have from what when very here there other such".split())


@dataclass(frozen=True)
class Meaning:
    part: str
    field: str
    gloss: str


def rows(name: str) -> list[str]:
    """The lines of one of WordNet's files, without its licence."""
    return [row for row in (WORDNET / name).read_text().splitlines() if not row.startswith(" ")]


def parse(line: str) -> tuple[str, Meaning]:
    head, gloss = line.split(": ")
    word, part, *field = head.split(", ")
    return word, Meaning(PARTS[part], "".join(field), gloss)


def read_meanings() -> dict[str, list[Meaning]]:
    meanings: dict[str, list[Meaning]] = defaultdict(list)
    for path in sorted((ASSETS / "definitions/plain").glob("*.txt")):
        for word, meaning in map(parse, path.read_text().splitlines()):
            meanings[word].append(meaning)
    return dict(meanings)


@cache
def irregular() -> dict[tuple[str, str], list[str]]:
    return {(form, part): bases
            for part, name in WORDNET_PARTS.items() for form, *bases in map(str.split, rows(f"{name}.exc"))}


def regular_bases(word: str, part: str) -> list[str]:
    """The words that English spelling would turn into this one. WIN gives WINS and WINNING, never WINES or WINING."""
    bases = []
    for ending, restored in ENDINGS.get(part, []):
        stem = word.removesuffix(ending)
        if stem == word or word.endswith("ss") or (len(stem + restored) < 3 and stem not in ("do", "go", "be")):
            continue
        if ending == "es":
            bases += [stem] if re.search(r"([sxzo]|[cs]h)$", stem) else []
        elif ending == "s" or restored:
            bases.append(stem + restored)
        elif not re.fullmatch(r"([^aeiou]|qu)*[aeiou][^aeiouwxy]", stem):
            bases += [stem, stem[:-1]] if stem[-1] == stem[-2] else [stem]
    return bases


def bases(word: str, part: str) -> list[str]:
    """The words that this one could be an inflection of. WordNet lists a word as its own base if it has no other."""
    listed = irregular().get((word, part), [])
    if word in listed:
        return [base for base in listed if base != word]
    return list(dict.fromkeys(listed + regular_bases(word, part)))


def plain_bases(word: str, meanings: dict[str, list[Meaning]]) -> list[tuple[str, str]]:
    """Each base and part of speech from which the word can take a plain meaning."""
    return [(base, part) for part in ENDINGS for base in bases(word, part)
            if any(meaning.part == part for meaning in meanings.get(base, []))]


def relatives(word: str, gloss: str) -> list[str]:
    """The words of a gloss that would give the word away: HAPPY for HAPPINESS, or BEHAVE for MISBEHAVE."""
    def is_relative(other: str) -> bool:
        if len(word) > 2 and word in other or word == other:
            return True
        if other in SMALL_WORDS or len(other) < 3:
            return False
        for root in {other, re.sub("(s|ed|ing|er|ly)$", "", other), re.sub("(e|y|es|ies|ied)$", "", other)}:
            if len(root) >= 4 and root in word:
                return True
            if len(root) == 3 and root in word and AFFIXES.fullmatch(word.replace(root, "", 1)):
                return True
        return len(other) >= 6 and other[:6] == word[:6] and not other.startswith(("inter", "under", "some", "every"))

    return [other for other in re.findall("[a-z]+", gloss.lower()) if len(word) > 1 and is_relative(other)]
