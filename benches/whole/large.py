"""What a large window costs."""

from desk import open_desk
from programs import BY_A_BOT, GAME, answer, first_release, listed

STRIDE = 150


def first_frame(program, size):
    """The CPU seconds to the last boss's first frames, and the peak memory two seconds into it."""
    command = [program, "play", listed("bosses")[-1], *BY_A_BOT, "--window", "%dx%d" % size]
    with open_desk(size) as desk:
        # The first run fills the shader cache.
        for _ in range(2):
            with desk.run(command) as game:
                game.reach("fight")
                seconds = game.cpu_seconds()
                game.until("two seconds of fight", lambda frame: frame["tick"] >= 120, rest=0.1)
                peak = game.megabytes("VmHWM")
    return seconds, peak


def large(_):
    old, new = first_frame(first_release(), (1280, 720)), first_frame(GAME, (3840, 2160))
    print(f"The first release at 1280x720: {old[0]:.2f} s of CPU, {old[1]:.0f} MB at most")
    print(f"At 3840x2160: {new[0]:.2f} s of CPU, {new[1]:.0f} MB at most")
    print(f"  {new[0] / old[0]:.1f} and {new[1] / old[1]:.2f} times the first release")


def draw_calls(_):
    """Of one frame in `STRIDE`."""
    with open_desk((2560, 1440)) as desk:
        for fight in listed("bosses") + listed("stages"):
            ticks = answer(GAME, "sim", fight, *BY_A_BOT)["ticks"]["median"]
            film = f"{desk.home / fight},1-{ticks}/{STRIDE}"
            command = [GAME, "play", fight, *BY_A_BOT, "--window", "2560x1440"]
            with desk.run(command, FLASHGUARD_FILM=film) as game:
                game.process.wait()
                game.until("its frames", bool)
            most = max(it["draw_calls"] for it in game.frames if it["screen"] == "fight")
            print(f"{fight} at 2560x1440: {most} draw calls at most")
