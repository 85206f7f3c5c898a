"""The whole-process figures of docs/performance.md. `scripts/measure` builds and runs this."""

import sys

from desk import open_desk
from large import draw_calls, large
from listening import mix
from playing import campaign, lowering, retries, rush, stages
from proving import prove
from responding import latency, resting
from starting import build, launch

ALL = (
    build, launch, rush, campaign, stages, lowering, retries, large, draw_calls, resting, latency, mix, prove,
)
MEASURES = {measure.__name__.replace("_", "-"): measure for measure in ALL}

if unknown := set(sys.argv[2:]) - set(MEASURES):
    raise SystemExit(f"there is no measure `{unknown.pop()}`: name any of {', '.join(MEASURES)}")
with open_desk() as desk:
    for name in sys.argv[2:] or MEASURES:
        MEASURES[name](desk)
