#!/usr/bin/env python3
"""Remakes glosses.bin from Debian's wordnet-base package and the lists beside this folder.

The file is an index line, then zlib blocks that can each be unpacked alone. The index holds
`FIRSTWORD:LENGTH` for every block. A block holds sorted lines: a word, then its senses, most usual
first, with tabs between. A sense is a part-of-speech letter, a letter for WordNet's field of meaning
(A for its file 00, and so on) and a gloss; or, for an inflection, the first letter, `>` and the base word.
The first letter is a capital for the model-written meanings in plain/, which come before WordNet's.
"""

import re
import sys
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(ASSETS))
from plain import (  # noqa: E402
    WORDNET_PARTS as PARTS, Meaning, bases, irregular, plain_bases, read_meanings, relatives, rows)

BLOCK_BYTES = 24_000
SENSES_PER_PART = 2
LONGEST_GLOSS = 140
# Usage pointers to WordNet's obscenity, ethnic slur and disparagement.
OFFENSIVE_USAGE = re.compile(r";u (07124340|06718862|06717170)")
OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|obscene|vulgar|insulting|pejorative) (term|name|word|slang|reference)"
    r"|ethnic slur|street names?\b|\((offensive|vulgar|derogatory|pejorative)|promiscuous|copulat|genital")
# WordNet's order means little among senses that it never counted; these kinds are rarely the one meant.
SIDE_SENSE = re.compile(r"\d+ \w+ equal|monetary unit|.{0,40}\bwood (of|from) ")
ANIMAL, BODY, FOOD, PERSON, PLANT = 5, 8, 13, 18, 20
# What class lists are often about. A word keeps its first sense of each kind, however far down that is.
LISTED_FIELDS = (ANIMAL, BODY, FOOD, PLANT)
LISTED_SUBJECTS = ("computer", "music")
PLAIN_FIELDS = {"animal": ANIMAL, "body": BODY, "food": FOOD, "plant": PLANT, "computer": 6, "music": 10, "": 3}
# Kept out of grids, yet with an everyday meaning that is worth defining.
EVERYDAY = set("""bareback bloody bondage butt butts chink chinks cock cocks domination dyke dykes escort
    fingering grope hardcore hell knob pegging prick pricks rimming scat sexes shrimping skeet slag snatch snowballing sod
    sods suck sucks undressing""".split())


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    uses: int
    is_name: bool
    field: int
    is_plain: bool = False

    def stored(self) -> str:
        return (self.part.upper() if self.is_plain else self.part) + chr(ord("A") + self.field) + self.gloss


def key(lemma: str) -> str:
    return re.sub(r"[ _'-]", "", lemma.lower())


def shortened(gloss: str) -> str:
    """The definition without its examples, cut at a clause where it is long."""
    clauses = [clause.strip(" :,") for clause in gloss.split('"')[0].replace("`", "'").split(";")]
    text = clauses[0]
    for clause in filter(None, clauses[1:]):
        if len(text) + len(clause) > LONGEST_GLOSS // 2 or clause.startswith("-"):
            break
        text += "; " + clause
    if len(text) > LONGEST_GLOSS:
        text = re.sub(r" ?\([^()]*\)", "", text).strip()
    if len(text) > LONGEST_GLOSS:
        text = text[:LONGEST_GLOSS].rsplit(" ", 1)[0] + "…"
    while text.count("(") > text.count(")"):
        text = text[:text.rindex("(")].rstrip(" ,;:")
    return re.sub(r",? e\.g\.?$", "", text)


def read_senses(offensive: set[str]) -> dict[str, list[Sense]]:
    uses: Counter[tuple[str, str, int]] = Counter()
    for sense_key, number, count in map(str.split, rows("cntlist.rev")):
        lemma, kind = sense_key.split("%")
        uses[lemma, "nvara"[int(kind[0]) - 1], int(number)] += int(count)
    senses: dict[str, list[Sense]] = defaultdict(list)
    for part, name in PARTS.items():
        synsets = {row[:8]: row for row in rows(f"data.{name}")}
        for fields in map(str.split, rows(f"index.{name}")):
            lemma = fields[0]
            for number, offset in enumerate(fields[-int(fields[2]):], 1):
                head, gloss = synsets[offset].split(" | ", 1)
                short = shortened(gloss)
                if (not short or OFFENSIVE_USAGE.search(head) or OFFENSIVE_GLOSS.search(gloss.split('"')[0])
                        or offensive.intersection(re.findall("[a-z]+", short.lower()))):
                    continue
                is_name = not re.search(rf" {re.escape(lemma)}[ (]", head)
                senses[lemma].append(Sense(part, short, uses[lemma, part, number], is_name, int(head.split()[1])))
    return {lemma: kept for lemma, found in senses.items() if (kept := ordered(found))}


def ordered(senses: list[Sense]) -> list[Sense]:
    """Side senses last, and without the rare uses of a thing's name for a person, which are mostly unmarked slurs."""
    if any(not (sense.field == PERSON or sense.is_name) and (sense.part == "n" or sense.uses) for sense in senses):
        senses = [s for s in senses if s.uses or s.is_name or not (s.field == PERSON or "homosexual" in s.gloss)]
    return sorted(senses, key=lambda sense: bool(SIDE_SENSE.match(sense.gloss)))


def plain_sense(word: str, meaning: Meaning) -> Sense:
    if found := relatives(word, meaning.gloss):
        sys.exit(f"The meaning of {word} gives it away with {found[0]}: {meaning.gloss}")
    return Sense(meaning.part, meaning.gloss, 0, False, PLAIN_FIELDS[meaning.field], True)


def plain_forms(word: str, meanings: dict[str, list[Meaning]], senses: dict[str, list[Sense]]) -> list[str]:
    """Where an inflection finds a plain meaning: the most used base first, and each base's usual part first."""
    def order(found: tuple[str, str]) -> tuple[int, int]:
        base, part = found
        return -sum(sense.uses for sense in senses.get(base, [])), [m.part for m in meanings[base]].index(part)

    return [f"{part}>{base}" for base, part in sorted(plain_bases(word, meanings), key=order)]


def own_senses(word: str, senses: list[Sense], has_base: bool) -> list[tuple[int, str]]:
    """Each sense worth keeping, with its count of uses. A name is kept only for want of anything else."""
    kept = [sense for sense in senses if not sense.is_name]
    if not kept and len(word) > 3:
        return [(-1 if has_base else 0, sense.stored()) for sense in senses[:1]]
    usual = [sense for part in PARTS for sense in [s for s in kept if s.part == part][:SENSES_PER_PART]]
    kinds = [[s for s in kept if s.field == field] for field in LISTED_FIELDS]
    kinds += [[s for s in kept if s.part == "n" and subject in s.gloss] for subject in LISTED_SUBJECTS]
    return [(sense.uses, sense.stored()) for sense in dict.fromkeys(usual + [kind[0] for kind in kinds if kind])]


def base_forms(word: str, senses: dict[str, list[Sense]], plain: dict[str, list[Sense]],
               tiers: dict[str, int]) -> list[tuple[int, str]]:
    """For each part of speech, the word that this one inflects, with its count of uses."""
    def uses(base: str, part: str) -> int:
        """-1 if it is no such part of speech. A plain meaning shows that a word is in everyday use."""
        counts = [s.uses for s in senses.get(base, []) if s.part == part and not s.is_name]
        return max(counts, default=-1) + 5 * any(s.part == part for s in plain.get(base, []))

    found: list[tuple[int, str]] = []
    own = max((s.uses for s in senses.get(word, []) if not s.is_name), default=-1)
    for part in PARTS:
        if known := [base for base in bases(word, part) if base in tiers and uses(base, part) >= 0]:
            base = min(known, key=lambda base: (tiers[base], -uses(base, part)))
            # A word with a usual meaning of its own (NUMBER, BUILDING) is not first an inflection.
            stands_alone = own >= 10 or (own >= 0 and word.endswith("er") and (word, part) not in irregular())
            if uses(base, part) or not found:
                found.append((min(uses(base, part), own) if stands_alone else uses(base, part), f"{part}>{base}"))
    return found


def read_offensive() -> set[str]:
    lists = [ASSETS / "offensive" / name for name in ("naughty-words.txt", "additions.txt", "dictionary.txt")]
    mild = set((ASSETS / "offensive/grids-only.txt").read_text().split())
    return {key(word) for path in lists for word in path.read_text().splitlines()} - EVERYDAY - mild


def main() -> None:
    offensive = read_offensive()
    lines = map(str.split, (ASSETS / "dictionary/words.txt").read_text().splitlines())
    tiers = {word: int(tier) for word, tier, *_ in lines if word not in offensive}
    topics = {key(word) for word in re.split(r"[,\n]", (ASSETS / "topics.txt").read_text())}
    senses, meanings = read_senses(offensive), read_meanings()
    plain = {word: [plain_sense(word, meaning) for meaning in found] for word, found in meanings.items()}

    entries: dict[str, list[str]] = {}
    for word in tiers.keys() | plain.keys():
        forms = base_forms(word, senses, plain, tiers)
        ranked = sorted(own_senses(word, senses.get(word, []), bool(forms)) + forms, key=lambda sense: -sense[0])
        first = [sense.stored() for sense in plain.get(word, [])] or plain_forms(word, meanings, senses)
        if texts := list(dict.fromkeys(first + [text for _, text in ranked])):
            entries[word] = texts
    # Beyond the dictionary, one sense each for what a class list may hold: terms, names and phrases.
    for lemma, found in sorted(senses.items()):
        word = key(lemma)
        is_short_phrase = lemma.count("_") == 1 and not found[0].is_name and len(word) < 10
        is_taxon = found[0].is_name and found[0].field in (ANIMAL, PLANT)
        wanted = word in topics or is_short_phrase or ("_" not in lemma and not is_taxon)
        if wanted and word.isalpha() and len(word) > 3 and word not in offensive and word not in entries:
            entries[word] = [found[0].stored()]

    blocks = [""]
    for word, texts in sorted(entries.items()):
        if len(blocks[-1]) > BLOCK_BYTES:
            blocks.append("")
        blocks[-1] += "\t".join([word, *texts]) + "\n"
    packed = [zlib.compress(block.encode(), 9) for block in blocks]
    index = " ".join(f"{block.split(maxsplit=1)[0]}:{len(data)}" for block, data in zip(blocks, packed))
    Path(__file__).with_name("glosses.bin").write_bytes(index.encode() + b"\n" + b"".join(packed))
    print(f"{len(entries)} words; {len(tiers.keys() & entries.keys())} of the dictionary's {len(tiers)}")


if __name__ == "__main__":
    main()
