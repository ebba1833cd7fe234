"""The same work in numpy and scipy. `peers.py WORK [UNITS]` prints its median seconds and its numbers as JSON."""

import json
import statistics
import sys
import time

import numpy as np
from scipy import fft, special, stats


def total(hit, hits):
    size = (len(hit) - 1) * hits + 1
    padded = fft.next_fast_len(size, real=True)
    return fft.irfft(fft.rfft(hit, padded) ** hits, padded)[:size]


def uniform_total(most):
    return total(np.full(most + 1, 1 / (most + 1)), most)


def duel_endings(p=0.52, hp=1000):
    return stats.nbinom.pmf(np.arange(hp), hp, np.array([[p], [1 - p]])).ravel()


def hits_to_kill(hp=1000, most=50):
    alive, dead = np.zeros(hp), [0.0]
    alive[0], left = 1.0, 1.0
    while left > 1e-15:
        sums = np.cumsum(alive)
        sums[most + 1 :] -= sums[: -most - 1]
        alive = sums / (most + 1)
        before, left = left, alive.sum()
        dead.append(before - left)
    return np.array(dead)


def blow(roll):
    """A fifth of the blows miss, and a tenth of the others deal double."""
    hit = np.zeros(2 * len(roll) - 1)
    hit[: len(roll)] = 0.72 * roll
    hit[::2] += 0.08 * roll
    hit[0] += 0.2
    return hit


D20 = np.r_[0, np.full(20, 0.05)]


def dice_bars():
    return total(blow(total(D20, 20)), 200)


def power(chances, count):
    """By direct convolution, which keeps the tails that a transform drowns."""
    if count == 1:
        return chances
    half = power(chances, count // 2)
    whole = np.convolve(half, half)
    return np.convolve(whole, chances) if count % 2 else whole


def dice_tails(hp=52000):
    half = power(blow(power(D20, 20)), 100)
    needed = np.clip(hp - np.arange(len(half)), 0, len(half))
    at_least = np.r_[np.cumsum(half[::-1])[::-1], 0]
    below = np.r_[0, np.cumsum(half)]
    return np.array([half @ at_least[needed], half @ below[needed]])


def matchups(attack, defense, hp):
    p = attack[:, None] / (attack[:, None] + defense)
    return special.betainc(hp, hp[:, None], p).ravel()


def main(name, units=None):
    columns = np.loadtxt(units, delimiter=",", skiprows=1, usecols=(1, 2, 3)).T.copy() if units else ()
    work = {
        "total_100": lambda: uniform_total(100),
        "total_1000": lambda: uniform_total(1000),
        "duel_endings": duel_endings,
        "hits_to_kill": hits_to_kill,
        "dice_bars": dice_bars,
        "dice_tails": dice_tails,
        "matchups": lambda: matchups(*columns),
    }[name]
    start, runs = time.perf_counter(), []
    while len(runs) < 5 or time.perf_counter() - start < 1:
        before = time.perf_counter()
        numbers = work()
        runs.append(time.perf_counter() - before)
    json.dump([statistics.median(runs), numbers.tolist()], sys.stdout)


main(*sys.argv[1:])
