#!/usr/bin/env python3
"""Remakes glosses.bin from Debian's wordnet-base package and the lists beside this folder.

The file is an index line, then zlib blocks that can each be unpacked alone. The index holds
`FIRSTWORD:LENGTH` for every block. A block holds sorted lines: a word, then its senses, most usual
first, with tabs between. A sense is a part-of-speech letter, a letter for WordNet's field of meaning
(A for its file 00, and so on) and a gloss; or, for an inflection, the first letter, `>` and the base word.
"""

import re
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")
ASSETS = Path(__file__).resolve().parent.parent
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
BLOCK_BYTES = 24_000
SENSES_PER_PART = 2
LONGEST_GLOSS = 140
ENDINGS = {
    "n": [("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
          ("men", "man"), ("ies", "y")],
    "v": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
    "r": [],
}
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

    def stored(self) -> str:
        return self.part + chr(ord("A") + self.field) + self.gloss


def key(lemma: str) -> str:
    return re.sub(r"[ _'-]", "", lemma.lower())


def rows(name: str) -> list[str]:
    return [row for row in (WORDNET / name).read_text().splitlines() if not row.startswith(" ")]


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


def read_irregular() -> dict[tuple[str, str], list[str]]:
    return {(form, part): bases for part, name in PARTS.items() for form, *bases in map(str.split, rows(f"{name}.exc"))}


def own_senses(word: str, senses: list[Sense], has_base: bool) -> list[tuple[int, str]]:
    """Each sense worth keeping, with its count of uses. A name is kept only for want of anything else."""
    kept = [sense for sense in senses if not sense.is_name]
    if not kept and len(word) > 3:
        return [(-1 if has_base else 0, sense.stored()) for sense in senses[:1]]
    usual = [sense for part in PARTS for sense in [s for s in kept if s.part == part][:SENSES_PER_PART]]
    kinds = [[s for s in kept if s.field == field] for field in LISTED_FIELDS]
    kinds += [[s for s in kept if s.part == "n" and subject in s.gloss] for subject in LISTED_SUBJECTS]
    return [(sense.uses, sense.stored()) for sense in dict.fromkeys(usual + [kind[0] for kind in kinds if kind])]


def base_forms(word: str, senses: dict[str, list[Sense]], irregular: dict[tuple[str, str], list[str]],
               known: set[str]) -> list[tuple[int, str]]:
    """For each part of speech, the word that this one inflects, with its count of uses."""
    found = []
    for part, endings in ENDINGS.items():
        regular = [word[:-len(end)] + base for end, base in endings
                   if word.endswith(end) and len(word) - len(end) + len(base) > 2 and not word.endswith("ss")]
        for base in irregular.get((word, part), regular):
            uses = [s.uses for s in senses.get(base, []) if s.part == part and not s.is_name]
            if uses and base != word and base in known and (max(uses) or not found):
                # A word with a usual meaning of its own (NUMBER, BUILDING) is not first an inflection.
                own = max((s.uses for s in senses.get(word, []) if not s.is_name), default=-1)
                stands_alone = own >= 10 or (own >= 0 and word.endswith("er") and (word, part) not in irregular)
                found.append((min(max(uses), own) if stands_alone else max(uses), f"{part}>{base}"))
                break
    return found


def main() -> None:
    lists = [ASSETS / "offensive" / name for name in ("naughty-words.txt", "additions.txt")]
    offensive = {key(word) for path in lists for word in path.read_text().splitlines()} - EVERYDAY
    dictionary = set((ASSETS / "dictionary/words.txt").read_text().split()[::2]) - offensive
    topics = {key(word) for word in re.split(r"[,\n]", (ASSETS / "topics.txt").read_text())}
    senses, irregular = read_senses(offensive), read_irregular()

    entries: dict[str, list[str]] = {}
    for word in dictionary:
        bases = base_forms(word, senses, irregular, dictionary)
        ranked = sorted(own_senses(word, senses.get(word, []), bool(bases)) + bases, key=lambda sense: -sense[0])
        if ranked:
            entries[word] = [text for _, text in ranked]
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
    print(f"{len(entries)} words; {len(dictionary & entries.keys())} of the dictionary's {len(dictionary)}")


if __name__ == "__main__":
    main()
