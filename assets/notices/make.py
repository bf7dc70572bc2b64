"""Writes libraries.txt: the notices of the crates that are linked into the program, from the lock file.

With --check it writes nothing, and fails if that file is out of date. Either way it fails on a crate whose licence
is not one of those below.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"]
# The licences that we accept, in the order that we choose among them, each with words by which its text is known.
ACCEPTED = {
    "MIT": "permission is hereby granted, free of charge",
    "BSD-3-Clause": "redistribution and use in source and binary forms",
    "Zlib": "altered source versions must be plainly marked",
    "Unicode-3.0": "unicode license v3",
    "Apache-2.0": "terms and conditions for use, reproduction, and distribution",
}
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates() -> list[dict]:
    """Macros and build scripts leave none of their own code in the program."""
    targets = [argument for target in TARGETS for argument in ("--target", target)]
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    crates = [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]
    return sorted(crates, key=lambda crate: (crate["name"], crate["version"]))


def chosen_licences(crate: dict) -> list[str]:
    """One from each part of an expression such as "(MIT OR Apache-2.0) AND Unicode-3.0"."""
    chosen = []
    for part in (crate["license"] or "").split(" AND "):
        offered = re.split(r" OR |\s*/\s*", part.strip("()"))
        licence = next((licence for licence in ACCEPTED if licence in offered), None)
        if licence is None:
            sys.exit(f"{crate['name']} is under {crate['license']}, which is not among the accepted licences.")
        chosen.append(licence)
    return chosen


def notices(crate: dict) -> list[str]:
    paths = sorted(path for path in Path(crate["manifest_path"]).parent.iterdir() if NOTICE_FILE.match(path.name))
    files = {path.name: path.read_text(encoding="utf-8") for path in paths if path.is_file()}
    texts = [text for name, text in files.items() if name.startswith("NOTICE")]
    for licence in chosen_licences(crate):
        own = [text for text in files.values() if ACCEPTED[licence] in " ".join(text.lower().split())]
        texts.append(own[0] if own else standard_notice(crate, licence))
    return ["\n".join(line.rstrip() for line in text.strip("\n").splitlines()) for text in dict.fromkeys(texts)]


def standard_notice(crate: dict, licence: str) -> str:
    """For a crate that was published without the text of its licence."""
    authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"]) or f"the authors of {crate['name']}"
    name, start = {"MIT": ("LICENSE-MIT", "Permission is"), "Apache-2.0": ("LICENSE-APACHE", "Apache License")}[licence]
    text = (HERE.parent.parent / name).read_text(encoding="utf-8")
    return f"Copyright (c) {authors}\n\n{text[text.index(start):]}"


def main() -> None:
    standard_library = {"name": "Rust", "authors": ["The Rust Project Contributors"]}
    users = {standard_notice(standard_library, "MIT").strip(): ["Rust's standard library"]}
    for crate in linked_crates():
        for text in notices(crate):
            users.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    whole = "\n".join(f"--- {', '.join(names)} ---\n\n{text}\n" for text, names in users.items())
    path = HERE / "libraries.txt"
    if sys.argv[1:] != ["--check"]:
        path.write_text(whole, encoding="utf-8")
    elif path.read_text(encoding="utf-8") != whole:
        sys.exit("The notices are out of date. Run python3 assets/notices/make.py")


if __name__ == "__main__":
    main()
