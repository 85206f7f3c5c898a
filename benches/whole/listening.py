"""The sound that reaches the speakers, recorded through a private PulseAudio server."""

import array
import math
import subprocess

from desk import child, wait_for
from programs import BY_A_BOT, GAME, listed

# Where the game starts to round its mix off.
KNEE = 0.7


def mix(desk):
    socket, recording = desk.home / "pulse", desk.home / "recording"
    (desk.home / "alsa.conf").write_text(f'pcm.default {{ type pulse server "unix:{socket}" }}')
    modules = [f"module-native-protocol-unix socket={socket} auth-anonymous=1", "module-null-sink format=float32le"]
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={it}" for it in modules)]
    record = ["parec", f"--server=unix:{socket}", "--device=null.monitor", "--format=float32le"]
    play = [GAME, "play", listed("bosses")[-1], "--players", "2", *BY_A_BOT, "--window", "320x180"]
    with child(server, env=desk.variables):
        wait_for("the sound server", socket.exists)
        with desk.run(play, {"music_volume": 100}, ALSA_CONFIG_PATH=desk.home / "alsa.conf") as game:
            game.reach("fight")
            with recording.open("wb") as file, child(record, env=desk.variables, stdout=file):
                game.reach("result", rest=0.5)
    recorded = recording.read_bytes()
    levels = [abs(it) for it in array.array("f", recorded[: len(recorded) // 4 * 4])]
    if not any(levels):
        raise SystemExit("the game made no sound")
    rounded = sum(it > KNEE for it in levels) / len(levels)
    print(f"The mix of the last boss, as two: a peak of {20 * math.log10(max(levels)):.1f} dB;", end=" ")
    print(f"{sum(it >= 1 for it in levels)} samples clip, and {rounded:.3%} are rounded off")
