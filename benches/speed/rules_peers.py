"""The example rules in Storm, icepool and numpy.

`rules_peers.py WORK` prints its median seconds and its numbers as JSON.
"""

import functools
import sys
from fractions import Fraction
from pathlib import Path

import icepool
import numpy as np
import stormpy
from icepool import d6, d12
from stormpy.developer import EquationSolverType, NativeLinearEquationSolverMethod

from peers import report

STORM_MODELS = Path(__file__).parent / "storm"


def storm(model, goal, method, is_sound):
    """The chance to reach the goal, to 12 digits, from the text of the model."""
    program = stormpy.parse_prism_program(str(STORM_MODELS / model))
    properties = stormpy.parse_properties(f"P=? [F {goal}]", program)
    chain = stormpy.build_model(program, properties)

    environment = stormpy.Environment()
    solver = environment.solver()
    solver.force_soundness = is_sound
    solver.set_linear_equation_solver_type(EquationSolverType.NATIVE)
    solver.native().method = method
    solver.native().precision = stormpy.Rational("1/1000000000000")
    chances = stormpy.model_checking(chain, properties[0], only_initial_states=True, environment=environment)
    return np.array([chances[chain.initial_states[0]].value])


def storm_poison_duel():
    return storm("poison_duel.pm", "b=0", NativeLinearEquationSolverMethod.GAUSS_SEIDEL, False)


def storm_troll():
    return storm("troll.pm", "t=0", NativeLinearEquationSolverMethod.INTERVAL_ITERATION, True)


def icepool_risk(armies=10):
    """As the rules say it: each round throws both pools, and pairs off their highest dice."""

    @functools.cache
    def throw(dice):
        return d6.pool(dice).highest(2).expand()

    def one_round(a, b):
        def after(attack, defense):
            pairs = list(zip(reversed(attack), reversed(defense)))
            wins = sum(ours > theirs for ours, theirs in pairs)
            return a - (len(pairs) - wins), b - wins

        return icepool.map(after, throw(min(a, 3)), throw(min(b, 2))) if a and b else (a, b)

    return chance_that_second_falls(one_round, (armies, armies))


def icepool_staged_risk(armies=10):
    """With the losses of a round worked out by hand beforehand, for each number of dice."""

    def losses(attack, defense):
        pairs = list(zip(reversed(attack), reversed(defense)))
        wins = sum(ours > theirs for ours, theirs in pairs)
        return len(pairs) - wins, wins

    throws = {dice: d6.pool(dice).highest(2).expand() for dice in (1, 2, 3)}
    by_dice = {(a, b): icepool.map(losses, throws[a], throws[b]) for a in (1, 2, 3) for b in (1, 2)}

    def one_round(a, b):
        if a and b:
            return by_dice[min(a, 3), min(b, 2)].map(lambda lost: (a - lost[0], b - lost[1]), star=False)
        return a, b

    return chance_that_second_falls(one_round, (armies, armies))


def chance_that_second_falls(one_round, start):
    ends = icepool.Die([start]).map(one_round, star=True, repeat="inf")
    return np.array([float(ends.marginals[1].probability(0))])


def icepool_poison_duel(hero_hp=12, boss_hp=20):
    """Round by round and in two stages, since solving for an endless fight takes it many minutes."""
    won, lost = (1, 0, 0, 0), (0, 1, 0, 0)
    hit = icepool.coin(4, 5).if_else(2 @ d6 + 3, 0)
    poisons = icepool.coin(3, 10)
    blow = icepool.coin(7, 10).if_else(d12 + 6, 0)

    def hero_turn(state, damage, is_poisoned):
        hero, boss, poison, potions = state
        if state in (won, lost):
            return state
        if hero <= 30 and potions > 0:
            hero, potions = hero + 40, potions - 1
        elif damage:
            boss, poison = boss - damage, 3 if is_poisoned else poison
        if poison > 0:
            boss, poison = boss - 4, poison - 1
        return (hero, boss, poison, potions) if boss > 0 else won

    def boss_turn(state, damage):
        hero, *rest = state
        if state in (won, lost):
            return state
        return (hero - damage, *rest) if damage < hero else lost

    fight = icepool.Die([(hero_hp, boss_hp, 0, 2)])
    while fight.probability(won) + fight.probability(lost) < 1 - Fraction(1, 10**10):
        fight = icepool.map(boss_turn, icepool.map(hero_turn, fight, hit, poisons), blow)
    return np.array([float(fight.probability(won))])


def numpy_poison_duel(runs=100_000):
    """The share of wins. All runs play each round together, and those that have ended drop out."""
    random = np.random.default_rng(1)
    hero, boss, poison, potions = (np.full(runs, start, np.int16) for start in (120, 200, 0, 2))
    wins = 0
    while count := len(hero):
        def chance(share):
            return random.random(count, np.float32) < share

        def die(sides):
            return random.integers(1, sides + 1, count, np.int16)

        drinks = (hero <= 30) & (potions > 0)
        hero += np.int16(40) * drinks
        potions -= drinks
        hits = ~drinks & chance(0.8)
        boss -= hits * (die(6) + die(6) + 3)
        poison[hits & chance(0.3)] = 3
        boss -= np.int16(4) * (poison > 0)
        poison -= poison > 0
        hero -= ((boss > 0) & chance(0.7)) * (die(12) + 6)

        wins += np.count_nonzero(boss <= 0)
        goes_on = (hero > 0) & (boss > 0)
        hero, boss, poison, potions = (column[goes_on] for column in (hero, boss, poison, potions))
    return np.array([wins / runs])


if __name__ == "__main__":
    works = [storm_poison_duel, storm_troll, icepool_risk, icepool_staged_risk, icepool_poison_duel, numpy_poison_duel]
    report(next(work for work in works if work.__name__ == sys.argv[1]))
