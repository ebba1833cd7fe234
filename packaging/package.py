#!/usr/bin/env python3
"""Builds the program for one desktop, and packs it with the examples, the manual and the licences.

It prints the path of the download. It needs Python 3.9 or later, with `markdown-it-py`.
"""

import argparse
import json
import plistlib
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True

import licences
import manual

ROOT = Path(__file__).resolve().parent.parent


def cargo(*arguments):
    return subprocess.run(
        ["cargo", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


def host_target():
    return cargo("-vV").split("host: ")[1].split()[0]


def build(target):
    """Gives the program's path."""
    # Naming the host's own target would keep cargo from using what it has built already.
    choice = [] if target == host_target() else ["--target", target]
    log = cargo("build", "--release", "--locked", "--message-format=json-render-diagnostics", *choice)
    messages = map(json.loads, log.splitlines())
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def add_for_linux(folder, program):
    shutil.copy(program, folder)
    shutil.copy(ROOT / "packaging/oddsmith.desktop", folder)
    shutil.copy(ROOT / "assets/oddsmith.svg", folder)


def add_for_macos(folder, program, version):
    app = folder / "Oddsmith.app"
    contents = app / "Contents"
    (contents / "MacOS").mkdir(parents=True)
    (contents / "Resources").mkdir()
    shutil.copy(program, contents / "MacOS")
    (contents / "Resources/oddsmith.icns").write_bytes(icns_of((ROOT / "assets/oddsmith.png").read_bytes()))
    description = {
        "CFBundleName": "Oddsmith",
        "CFBundleIdentifier": "app.oddsmith.Oddsmith",
        "CFBundleExecutable": program.name,
        "CFBundleIconFile": "oddsmith.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "NSHighResolutionCapable": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(description))
    if sys.platform == "darwin":
        # macOS calls an app damaged unless the whole of it is signed, if only by nobody.
        subprocess.run(["codesign", "--force", "--sign", "-", app], check=True)


def icns_of(png):
    """An icon file that holds one picture of 256 by 256 pixels."""

    def chunk(kind, body):
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", chunk(b"ic08", png))


def pack(target, destination):
    program = build(target)
    metadata = json.loads(cargo("metadata", "--locked", "--format-version=1", "--filter-platform", target))
    version = next(package["version"] for package in metadata["packages"] if package["name"] == "oddsmith")
    processor = target.split("-")[0]

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "oddsmith"
        shutil.copytree(ROOT / "saves", folder / "saves")
        manual.write(ROOT, folder)
        licences.write(ROOT, metadata, folder / "licences")

        if "windows" in target:
            shutil.copy(program, folder)
            desktop, archive_format = "windows", "zip"
        elif "darwin" in target:
            add_for_macos(folder, program, version)
            desktop, archive_format = "macos", "zip"
        else:
            add_for_linux(folder, program)
            desktop, archive_format = "linux", "gztar"

        name = destination.resolve() / f"oddsmith-{version}-{desktop}-{processor}"
        return shutil.make_archive(str(name), archive_format, scratch, folder.name)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", help="such as x86_64-pc-windows-gnu; this machine's if left out")
    parser.add_argument("--to", type=Path, default=ROOT / "target/downloads", help="the folder to write into")
    options = parser.parse_args()
    print(pack(options.target or host_target(), options.to))


if __name__ == "__main__":
    main()
