"""Our licences, and those of every library and typeface that is built into the program."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 80


def write(root, metadata, folder):
    folder.mkdir()
    for ours in root.glob("LICENSE-*"):
        shutil.copy(ours, folder / f"{ours.name}.txt")

    libraries = built_in(metadata)
    lines = ["Oddsmith is built with these libraries. The texts of their licences follow the list.", ""]
    # Most libraries have the very same text, which is written once.
    users_of_text = defaultdict(list)
    for library in libraries:
        name = f"{library['name']} {library['version']}"
        lines.append(f"{name}: {library['license']}. {library['repository'] or ''}")
        for file in licence_files(Path(library["manifest_path"]).parent):
            users_of_text[file.read_text(encoding="utf-8", errors="replace").strip()].append(name)
    for text, users in users_of_text.items():
        lines += ["", RULE, *users, RULE, "", text]
    (folder / "THIRD-PARTY.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def built_in(metadata):
    """The packages that the program needs, without those that only its tests and build scripts use."""
    nodes = {node["id"]: node for node in metadata["resolve"]["nodes"]}
    needed = set()
    waiting = [metadata["resolve"]["root"]]
    while waiting:
        for dependency in nodes[waiting.pop()]["deps"]:
            is_linked = any(use["kind"] is None for use in dependency["dep_kinds"])
            if is_linked and dependency["pkg"] not in needed:
                needed.add(dependency["pkg"])
                waiting.append(dependency["pkg"])
    return [package for package in metadata["packages"] if package["id"] in needed]


def licence_files(package):
    own = [file for file in package.iterdir() if file.is_file() and LICENCE_FILE.search(file.name)]
    of_typefaces = list(package.glob("fonts/*.txt"))
    return sorted(own + of_typefaces)
