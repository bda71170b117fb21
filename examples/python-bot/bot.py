"""A snooker bot in plain Python. It plays the easiest pot that it can see, with no thought of position.

    npx snooker match "python3 bot.py" novice --frames 20

It reads one JSON message a line and answers each with one line. Lengths are metres, and angles are radians.
Places are complex numbers here, so abs() is a distance and cmath.phase() an angle.
"""

import cmath
import json
import math
import random
import sys

# Tuned: the thinnest cut that it tries, and its pace in m/s when it has no pot.
THINNEST_CUT = math.radians(70)
PLAIN_SPEED = 2.2


def place(point):
    return complex(point["x"], point["y"])


def is_clear(start, end, balls, width):
    """Whether a ball can roll from start to end without touching any of these."""
    for ball in balls:
        along = min(1, max(0, ((ball - start) / (end - start)).real))
        if abs(start + along * (end - start) - ball) < width:
            return False
    return True


def pots(cue, ball, others, table):
    """Each clear pot of a ball, as (ease, angle, speed)."""
    width = 2 * table["ballRadius"]
    for pocket in table["pockets"]:
        target = place(pocket["fall"]["nearest"])
        run = target - ball
        # The cue ball must arrive here, touching the ball on the side away from the pocket.
        ghost = ball - width * run / abs(run)
        if ghost == cue:
            continue
        cut = abs(cmath.phase(run / (ghost - cue)))
        if cut < THINNEST_CUT and is_clear(cue, ghost, others, width) and is_clear(ball, target, others, width):
            facing = math.cos(cmath.phase(run / place(pocket["axis"])))
            ease = (facing * math.cos(cut)) ** 2 / (abs(run) * (0.3 + abs(ghost - cue)))
            speed = min(5, 0.8 + 0.4 * abs(ghost - cue) + 0.6 * abs(run) / math.cos(cut))
            yield ease, cmath.phase(ghost - cue), speed


def hits(cue, ball, blockers, table):
    """The same for just hitting it, full or on either side. Each ranks below any pot."""
    width = 2 * table["ballRadius"]
    ahead = (ball - cue) / abs(ball - cue)
    for offset in (0, -0.6, 0.6):
        aim = ball + width * ahead * complex(-0.7, offset)
        if is_clear(cue, aim, blockers, width):
            yield -abs(ball - cue) - 2 * abs(offset), cmath.phase(aim - cue), PLAIN_SPEED


def choose_move(go, table):
    if "claim" in go["choices"]:
        return {"kind": "claim"}
    balls = {name: place(point) for name, point in go["frame"]["layout"].items() if name != "cue"}
    # With the cue ball in hand, "from" is a legal place for it.
    cue = place(go.get("from") or go["frame"]["layout"]["cue"])
    options = []
    for name in go["ballsOn"]:
        others = {other: ball for other, ball in balls.items() if other != name}
        # On a red, it is no foul to hit another red first.
        blockers = [ball for other, ball in others.items() if not (name.startswith("red") and other.startswith("red"))]
        strokes = [*pots(cue, balls[name], others.values(), table), *hits(cue, balls[name], blockers, table)]
        options += [(*stroke, name) for stroke in strokes]
    if not options and "play-again" in go["choices"]:
        return {"kind": "play-again"}
    # Snookered, it hits and hopes. The message's seed keeps the match repeatable.
    hope = (0, random.Random(go["seed"]).uniform(-math.pi, math.pi), 2 * PLAIN_SPEED, go["ballsOn"][0])
    _, angle, speed, name = max(options, default=hope)

    move = {"kind": "stroke", "shot": {"angle": angle, "speed": speed}}
    if "from" in go:
        move["from"] = go["from"]
    if name in go["nominations"]:
        move["nominated"] = name
    return move


def main():
    table = None
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            table = message["table"]
            print(json.dumps({"id": message["id"]}), flush=True)
        elif message["type"] == "go":
            print(json.dumps({"id": message["id"], "move": choose_move(message, table)}), flush=True)


if __name__ == "__main__":
    main()
