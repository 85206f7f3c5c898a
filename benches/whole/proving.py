"""The proof's speed, on the first release's own bosses."""

import subprocess
import time

from programs import GAME, answer, first_release


def timed(*command):
    began = time.monotonic()
    return answer(*command)["cases"], time.monotonic() - began


def prove(desk):
    content = desk.home / "first-release"
    subprocess.run([first_release(), "export", content], stdout=subprocess.DEVNULL, check=True)
    old_total = new_total = 0
    for boss in answer(first_release(), "list")["bosses"]:
        old_cases, old = timed(first_release(), "prove", boss)
        new_cases, new = timed(GAME, "prove", boss, "--data", content)
        old_total, new_total = old_total + old, new_total + new
        print(f"{boss}: {new_cases} cases in {new:.1f} s, against {old_cases} in {old:.1f} s")
    print(f"  {new_total / old_total:.2f} of the first release's time")
    cases, seconds = timed(GAME, *"prove tannur --attack haymaker".split())
    print(f"One attack of today's Tannur: {cases} cases in {seconds:.1f} s")
