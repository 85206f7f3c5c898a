"""The whole-process figures of docs/performance.md. `scripts/measure` builds and runs this."""

import itertools
import json
import statistics
import subprocess
import sys
import time

from desk import HEIGHT, WIDTH, open_desk, wait_for

BUILD = sys.argv[1]
GAME, FLOOR = f"{BUILD}/flashguard", [f"{BUILD}/examples/floor"]
SUPERTUX = [
    "/usr/games/supertux2",
    "/usr/share/games/supertux2/levels/world1/yeti_boss.stl",
    *f"--window --geometry {WIDTH}x{HEIGHT} --disable-sound --disable-music".split(),
]
LAUNCHES = 9
RETRIES = 100


def launch(desk):
    def to_first_picture(command):
        with desk.run(command) as program:
            wait_for("a picture", desk.has_picture)
            return program.age()

    def to_title():
        with desk.run([GAME]) as game:
            game.until("the title", lambda frame: frame["screen"] == "title")
            return game.age()

    def once():
        return to_first_picture(FLOOR), to_first_picture(SUPERTUX), to_title()

    print("Launch with no shader cache: floor %.2f s, SuperTux %.2f s, game %.2f s" % once())
    floor, peer, game = map(statistics.median, zip(*(once() for _ in range(LAUNCHES))))
    print(f"Launch: floor {floor:.2f} s, SuperTux {peer:.2f} s, game {game:.2f} s")
    print(f"  {game / floor:.2f} times the floor, {game / peer:.2f} of SuperTux")


def rate_and_peak(desk, name, command):
    with desk.run(command) as program:
        wait_for("a picture", desk.has_picture)
        # SuperTux shows the level's name on black until a key is pressed.
        wait_for("the level", lambda: desk.is_mostly_lit() or desk.press("space"), rest=1)
        time.sleep(3)
        rate, peak = desk.frame_rate(8), program.megabytes("VmHWM")
    print(f"{name}: {rate:.1f} frames a second, {peak:.0f} MB at most")
    return rate


def play_rush(desk):
    listed = subprocess.run([GAME, "list", "--json"], capture_output=True, check=True)
    with desk.run([GAME, *"play --rush --bot expert --seed 1".split()]) as game:
        for boss in json.loads(listed.stdout)["bosses"]:
            while game.until("a frame", bool)["screen"] == "result":
                desk.press("Return")
                time.sleep(1)
            result = game.until("a result", lambda frame: frame["screen"] == "result", rest=0.5)
            if not result["summary"].startswith("Victory"):
                raise SystemExit(f"the bot lost to {boss}")
            print(f"After {boss}: {game.megabytes('VmRSS'):.0f} MB")
        print(f"Boss Rush: {game.megabytes('VmHWM'):.0f} MB at most")
        return game.frames


def rush(desk):
    floor = rate_and_peak(desk, "Floor", FLOOR)
    peer = rate_and_peak(desk, "SuperTux", SUPERTUX)
    frames = play_rush(desk)
    floor = (floor + rate_and_peak(desk, "Floor again", FLOOR)) / 2
    for before, frame in itertools.pairwise(frames):
        frame["took"] = frame["at"] - before["at"]
    for screen, fight in itertools.groupby(frames[1:], lambda it: it["screen"]):
        if screen != "fight":
            continue
        fight = list(fight)
        for summary, phase in itertools.groupby(fight, lambda it: it["summary"]):
            rate = 1 / statistics.mean(it["took"] for it in phase)
            print(f"{summary:28} {rate:5.1f} frames a second: ", end="")
            print(f"{rate / floor:.2f} of the floor, {rate / peer:.1f} times SuperTux")
        median = statistics.median(it["took"] for it in fight)
        worst = max(fight, key=lambda it: it["took"])
        print(
            f"  slowest frame {worst['took'] / median:.1f} times the median (tick {worst['tick']}),",
            f"{sum(it['took'] > 3 * median for it in fight)} of {len(fight)} over 3 times;",
            f"{max(it['draw_calls'] for it in fight)} draw calls at most;",
            f"{sum(it['rasterised'] > 0 or it['lacks_sounds'] for it in fight)} made art or sound",
        )


def retries(desk):
    with desk.run([GAME, *"play tannur --bot expert --seed 1".split()]) as game:
        for retry in range(RETRIES + 1):
            game.until("a second of fight", lambda frame: frame["tick"] >= 60, rest=0.05)
            if retry in (0, 10, RETRIES // 2, RETRIES):
                print(f"After {retry} retries: {game.megabytes('VmRSS'):.1f} MB")
            desk.press("r")
            game.until("a retry", lambda frame: frame["tick"] < 60, rest=0.05)


MEASURES = {measure.__name__: measure for measure in (launch, rush, retries)}

if unknown := set(sys.argv[2:]) - set(MEASURES):
    raise SystemExit(f"there is no measure `{unknown.pop()}`: name any of {', '.join(MEASURES)}")
with open_desk() as desk:
    for name in sys.argv[2:] or MEASURES:
        MEASURES[name](desk)
