#!/usr/bin/env python3
"""Compare every file on a card with its copy. Exits 0 if all match, 1 if not, 2 on bad arguments."""

import hashlib
import sys
from pathlib import Path


def digest(path: Path) -> bytes:
    checksum = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum.update(block)
    return checksum.digest()


def compare(original: Path, copy: Path) -> str:
    if not copy.is_file():
        return "missing"
    try:
        return "same" if digest(original) == digest(copy) else "differs"
    except OSError:
        return "unreadable"


def main(arguments: list[str]) -> int:
    folders = [Path(argument) for argument in arguments]
    if len(folders) != 2 or not all(folder.is_dir() for folder in folders):
        print("Give two existing folders: verify_copy.py CARD DESTINATION", file=sys.stderr)
        return 2
    card, destination = folders
    names = sorted(path.relative_to(card) for path in card.rglob("*") if path.is_file())
    if not names:
        print(f"{card} holds no files. Is the card mounted?", file=sys.stderr)
        return 2
    problems = 0
    for name in names:
        result = compare(card / name, destination / name)
        if result != "same":
            problems += 1
            print(f"{result}: {name}")
    print(f"{len(names)} files checked, {problems} problems")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
