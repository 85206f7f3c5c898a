"""How long it takes to build the game, and to start it."""

import statistics

from desk import wait_for
from programs import FIRST_RELEASE, FLOOR, GAME, SUPERTUX, build_cold

LAUNCHES = 9


def launch(desk):
    def to_first_picture(command):
        with desk.run(command) as program:
            wait_for("a picture", desk.has_picture)
            return program.age()

    def to_title():
        with desk.run([GAME]) as game:
            game.reach("title")
            return game.age()

    def once():
        return to_first_picture(FLOOR), to_first_picture(SUPERTUX), to_title()

    print("Launch with no shader cache: floor %.2f s, SuperTux %.2f s, game %.2f s" % once())
    floor, peer, game = map(statistics.median, zip(*(once() for _ in range(LAUNCHES))))
    print(f"Launch: floor {floor:.2f} s, SuperTux {peer:.2f} s, game {game:.2f} s")
    print(f"  {game / floor:.2f} times the floor, {game / peer:.2f} of SuperTux")


def build(_):
    (_, old), (_, new) = build_cold(FIRST_RELEASE), build_cold("HEAD")
    print(f"A cold build: {new:.0f} s, {new / old:.2f} times the first release's {old:.0f} s")
