"""Frame rate and memory at 1280x720."""

import itertools
import statistics
import time

from desk import wait_for
from programs import BY_A_BOT, FLOOR, GAME, PROJECT, SUPERTUX, listed

SHARP = {"sharp_scenery": True}
STAGE_SECONDS = 20
RETRIES = 100
FINISHED = PROJECT / "tests/fixtures/released/0.2.0/home/slot-1.json"


def rate_and_peak(desk, name, command):
    with desk.run(command) as program:
        wait_for("a picture", desk.has_picture)
        # SuperTux shows the level's name on black until a key is pressed.
        wait_for("the level", lambda: desk.is_mostly_lit() or desk.press("space"), rest=1)
        time.sleep(3)
        rate, peak = desk.frame_rate(8), program.megabytes("VmHWM")
    print(f"{name}: {rate:.1f} frames a second, {peak:.0f} MB at most")
    return rate, peak


def report_rates(frames, floor):
    for before, frame in itertools.pairwise(frames):
        frame["took"] = frame["at"] - before["at"]
    for screen, fight in itertools.groupby(frames[1:], lambda it: it["screen"]):
        if screen != "fight":
            continue
        fight = list(fight)
        for summary, phase in itertools.groupby(fight, lambda it: it["summary"]):
            rate = 1 / statistics.mean(it["took"] for it in phase)
            print(f"{summary:28} {rate:5.1f} frames a second: {rate / floor:.2f} of the floor")
        median = statistics.median(it["took"] for it in fight)
        worst = max(fight, key=lambda it: it["took"])
        print(
            f"  slowest frame {worst['took'] / median:.1f} times the median (tick {worst['tick']}),",
            f"{sum(it['took'] > 3 * median for it in fight)} of {len(fight)} over 3 times;",
            f"{max(it['draw_calls'] for it in fight)} draw calls at most;",
            f"{sum(it['rasterised'] > 0 or it['lacks_sounds'] for it in fight)} made art or sound;",
            f"{sum(it['lowered'] for it in fight)} had lowered scenery",
        )


def rush(desk):
    floor, _ = rate_and_peak(desk, "Floor", FLOOR)
    _, peer = rate_and_peak(desk, "SuperTux", SUPERTUX)
    with desk.run([GAME, "play", "--rush", *BY_A_BOT], SHARP) as game:
        for boss in listed("bosses"):
            while game.until("a frame", bool)["screen"] == "result":
                desk.press("Return")
                time.sleep(1)
            if not game.reach("result", rest=0.5)["summary"].startswith("Victory"):
                raise SystemExit(f"the bot lost to {boss}")
            print(f"After {boss}: {game.megabytes('VmRSS'):.0f} MB")
        peak = game.megabytes("VmHWM")
    print(f"Boss Rush: {peak:.0f} MB at most, {peak / peer:.2f} of SuperTux")
    report_rates(game.frames, (floor + rate_and_peak(desk, "Floor again", FLOOR)[0]) / 2)


def campaign(desk):
    """From the map of a finished save into each boss's fight and each stage, and back."""
    _, peer = rate_and_peak(desk, "SuperTux", SUPERTUX)
    with desk.run([GAME, "play"], save=FINISHED) as game:

        def go(keys, screen):
            for key in keys.split():
                desk.press(key)
            return game.reach(screen, rest=0.05)

        game.reach("title")
        go("Return", "slots")
        go("Return", "map")
        for boss in reversed(listed("bosses")):
            while not go("Left", "map")["summary"].startswith(boss.capitalize()):
                time.sleep(0.3)
            for keys in ("Return", "Down Return"):
                go(keys, "fight")
                playing = game.until("a second of play", lambda it: it["tick"] >= 60, rest=0.05)
                held = game.megabytes("VmRSS")
                go("Escape", "pause")
                left = go("Up", "pause")["at"]
                back = go("Return", "map")["at"] - left
                print(f"{playing['summary']:34} {held:.0f} MB; back on the map in {back:.1f} s")
        peak = game.megabytes("VmHWM")
    print(f"The campaign: {peak:.0f} MB at most, {peak / peer:.2f} of SuperTux")


def stages(desk):
    floor, _ = rate_and_peak(desk, "Floor", FLOOR)
    for stage in listed("stages"):
        with desk.run([GAME, "play", stage, *BY_A_BOT], SHARP) as game:
            game.until("its first stretch", lambda it: it["tick"] >= 60 * STAGE_SECONDS, rest=0.5)
            print(f"{stage}: {game.megabytes('VmHWM'):.0f} MB at most")
        report_rates(game.frames, floor)


def lowering(desk):
    """The last boss, with the usual settings."""
    floor, _ = rate_and_peak(desk, "Floor", FLOOR)
    with desk.run([GAME, "play", listed("bosses")[-1], *BY_A_BOT]) as game:
        game.reach("result", rest=0.5)
    report_rates(game.frames, floor)


def retries(desk):
    with desk.run([GAME, "play", "tannur", *BY_A_BOT]) as game:
        for retry in range(RETRIES + 1):
            game.until("a second of fight", lambda frame: frame["tick"] >= 60, rest=0.05)
            if retry in (0, 10, RETRIES // 2, RETRIES):
                print(f"After {retry} retries: {game.megabytes('VmRSS'):.1f} MB")
            desk.press("r")
            game.until("a retry", lambda frame: frame["tick"] < 60, rest=0.05)
