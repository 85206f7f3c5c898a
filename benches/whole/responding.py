"""What the game does with no input, and how soon it answers a key."""

import os
import tempfile
import time
from pathlib import Path

from desk import wait_for
from programs import GAME

FIGHT = [GAME, *"play tannur --seed 1".split()]
KEYS = {"z": "Jump", "x": "Attack", "c": "Guard", "Right": "Run"}
# The entrance is over by this frame of a film.
PRESSED_AFTER = 240
WATCHED = 4


def resting(desk):
    with desk.run(FIGHT) as game:
        game.until("the fight", lambda frame: frame["tick"] > 0)
        fight = game.cores_used(5)
        desk.press("Escape")
        game.reach("pause")
        time.sleep(2)
        paused = game.cores_used(10)
    with desk.run([GAME]) as game:
        game.reach("title")
        desk.xdotool("search --class flashguard windowunmap sleep 2")
        hidden = game.cores_used(10)
    print(f"Cores used: {fight:.2f} in a fight, {paused:.2f} paused, {hidden:.2f} hidden")
    print(f"  {paused / fight:.3f} and {hidden / fight:.3f} of a fight")


def film(desk, key):
    """The frames that follow a press. The game waits for it, since the one before goes into a pipe."""
    folder = Path(tempfile.mkdtemp(dir=desk.home))
    frames = range(PRESSED_AFTER, PRESSED_AFTER + WATCHED + 1)
    held, *watched = (folder / f"{frame:05}.png" for frame in frames)
    with desk.run(FIGHT, FLASHGUARD_FILM=f"{folder},{frames[0]}-{frames[-1]}") as game:
        game.until("the loading screen", bool)
        os.mkfifo(held)
        wait_for("the frame before", lambda: '"fight"' in desk.log.read_text())
        desk.xdotool(f"keydown {key} sleep 0.2")
        held.read_bytes()
        game.process.wait()
        desk.xdotool(f"keyup {key}")
    return [picture.read_bytes() for picture in watched]


def latency(desk):
    # Neither key does anything.
    untouched = film(desk, "F7")
    if film(desk, "F8") != untouched:
        raise SystemExit("two films of the same fight differ")
    for key, action in KEYS.items():
        differs = [a != b for a, b in zip(untouched, film(desk, key))]
        print(f"{action} shows on frame {differs.index(True) + 1} after its key")
