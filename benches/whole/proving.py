"""The proof's speed, on the first release's own bosses."""

import json
import subprocess
import time

from programs import GAME, answer, first_release


def timed(*command):
    """The cases and the seconds. A proof that stops at its failures has no time to compare."""
    began = time.monotonic()
    report = json.loads(subprocess.run([*command, "--json"], capture_output=True).stdout)
    is_cut_short = not (report["fair"] or report["whole"])
    return report["cases"], None if is_cut_short else time.monotonic() - began


def prove(desk):
    content = desk.home / "first-release"
    subprocess.run([first_release(), "export", content], stdout=subprocess.DEVNULL, check=True)
    old_total = new_total = 0
    for boss in answer(first_release(), "list")["bosses"]:
        new_cases, new = timed(GAME, "prove", boss, "--data", content)
        if new is None:
            print(f"{boss}: left out, since it fails today's stricter proof")
            continue
        old_cases, old = timed(first_release(), "prove", boss)
        old_total, new_total = old_total + old, new_total + new
        print(f"{boss}: {new_cases} cases in {new:.1f} s, against {old_cases} in {old:.1f} s")
    print(f"  {new_total / old_total:.2f} of the first release's time")
    cases, seconds = timed(GAME, *"prove tannur --attack haymaker".split())
    print(f"One attack of today's Tannur: {cases} cases in {seconds:.1f} s")
