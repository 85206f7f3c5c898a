"""A private X server, and programs that are watched on it from outside."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from Xlib import X, display
from Xlib.ext import damage

WIDTH, HEIGHT = 1280, 720
PATIENCE_SECONDS = 300


def wait_for(what, test, rest=0.004):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := test()):
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {what}")
        time.sleep(rest)
    return found


@contextlib.contextmanager
def child(command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def open_desk(size=(WIDTH, HEIGHT)):
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "%dx%dx24" % size]
    with tempfile.TemporaryDirectory() as home, child(xvfb, stdout=subprocess.PIPE) as server:
        yield Desk(":" + server.stdout.readline().decode().strip(), Path(home))


class Desk:
    """All programs share one home, and so one shader cache."""

    def __init__(self, name, home):
        self.server = display.Display(name)
        self.root = self.server.screen().root
        self.home, self.log = home, home / "frames"
        self.variables = {
            "PATH": os.environ["PATH"],
            "DISPLAY": name,
            "HOME": str(home),
            "FLASHGUARD_FRAMES": str(self.log),
        }

    @contextlib.contextmanager
    def run(self, command, settings=None, save=None, **variables):
        """The game starts with no saves but a copy of this one, and with the usual settings but for these."""
        saves = Path(tempfile.mkdtemp(dir=self.home))
        if save:
            shutil.copy(save, saves)
        if settings:
            (saves / "settings.json").write_text(json.dumps({"version": 1, **settings}))
        variables = {**self.variables, "FLASHGUARD_HOME": str(saves), **variables}
        wait_for("an empty screen", lambda: not self.has_picture())
        # With no window manager, a program that took the focus leaves it with nobody.
        self.server.set_input_focus(X.PointerRoot, X.RevertToPointerRoot, X.CurrentTime)
        self.server.sync()
        self.log.write_text("")
        with self.log.open() as log:
            began = time.monotonic()
            with child(command, env=variables, stdout=subprocess.DEVNULL) as process:
                yield Program(process, began, log)

    def middle_row(self):
        row = self.root.get_image(0, HEIGHT // 2, WIDTH, 1, X.ZPixmap, 0xFFFFFF).data
        return row.encode() if isinstance(row, str) else row

    def has_picture(self):
        return any(self.middle_row())

    def is_mostly_lit(self):
        return sum(map(bool, memoryview(self.middle_row()).cast("I"))) > WIDTH / 2

    def xdotool(self, call):
        subprocess.run(["xdotool", *call.split()], env=self.variables, check=True)

    def press(self, key):
        self.xdotool(f"mousemove 20 20 keydown {key} sleep 0.1 keyup {key}")

    def frame_rate(self, seconds):
        """Counts the pictures that reach the server."""
        self.server.damage_query_version()
        watch = self.root.damage_create(damage.DamageReportRawRectangles)
        self.server.sync()
        time.sleep(seconds)
        self.server.damage_destroy(watch)
        self.server.sync()
        events = [self.server.next_event() for _ in range(self.server.pending_events())]
        middle = HEIGHT // 2
        damages = [it for it in events if hasattr(it, "area")]
        stamps = [it.timestamp for it in damages if 0 <= middle - it.area.y < it.area.height]
        # The first reports the screen as it was found.
        return (len(stamps) - 2) * 1000 / (stamps[-1] - stamps[1])


class Program:
    def __init__(self, process, began, log):
        self.process, self.began, self.log = process, began, log
        self.frames, self.unfinished = [], ""

    def age(self):
        return time.monotonic() - self.began

    def megabytes(self, field):
        """`VmRSS` is the memory that it holds, and `VmHWM` the most that it has held."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024

    def cpu_seconds(self):
        """Of all its threads, so far."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def cores_used(self, seconds):
        before = self.cpu_seconds()
        time.sleep(seconds)
        return (self.cpu_seconds() - before) / seconds

    def reach(self, screen, rest=0.004):
        return self.until(f"the {screen} screen", lambda frame: frame["screen"] == screen, rest)

    def until(self, what, test, rest=0.004):
        """Waits until the game's last two frames pass `test`, so that one of them is on screen."""

        def has_come():
            *lines, self.unfinished = (self.unfinished + self.log.read()).split("\n")
            self.frames += map(json.loads, lines)
            return len(self.frames) > 1 and all(map(test, self.frames[-2:]))

        wait_for(what, has_come, rest)
        return self.frames[-1]
