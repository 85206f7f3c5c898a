"""The programs that are compared."""

import functools
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

from desk import HEIGHT, WIDTH

PROJECT, TARGET = Path(__file__).parents[2], Path(sys.argv[1])
GAME, FLOOR = f"{TARGET}/release/flashguard", [f"{TARGET}/release/examples/floor"]
SUPERTUX = [
    "/usr/games/supertux2",
    "/usr/share/games/supertux2/levels/world1/yeti_boss.stl",
    *f"--window --geometry {WIDTH}x{HEIGHT} --disable-sound --disable-music".split(),
]
FIRST_RELEASE = "dcd8f34"
BY_A_BOT = "--bot expert --seed 1".split()


def build_cold(commit):
    """Builds a commit as `scripts/run` does. Returns the program, and the seconds that it took."""
    folder = TARGET / "measure" / commit
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    files = subprocess.run(["git", "archive", commit], cwd=PROJECT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], input=files.stdout, cwd=folder, check=True)
    subprocess.run("cargo fetch --locked --quiet".split(), cwd=folder, check=True)
    began = time.monotonic()
    build = "cargo build --locked --release --quiet --target-dir target"
    subprocess.run(build.split(), cwd=folder, check=True)
    return folder / "target/release/flashguard", time.monotonic() - began


@functools.cache
def first_release():
    built = TARGET / "measure" / FIRST_RELEASE / "target/release/flashguard"
    return str(built if built.exists() else build_cold(FIRST_RELEASE)[0])


def answer(*command):
    return json.loads(subprocess.run([*command, "--json"], capture_output=True, check=True).stdout)


def listed(kind):
    return answer(GAME, "list")[kind]
