"""The lab's minutes beside those that the lobby shows, for every house rule that has any.

`python -m tests.benchmarks.game_lengths GAME [GAMES]` measures one game.
"""

import json
import sys

import engine
from controller import lab

GAMES = 400


def lab_minutes(game, players, rule, value, games):
    """With every other timed rule at its highest, so that this one ends the game."""
    values = {each.id: each.high for each in game.house_rules(players) if each.minutes}
    house_rules = [(name, str(number)) for name, number in (values | {rule.id: value}).items()]
    plan = lab.plan_games(game, games=games, seed=1, players=players, house_rules=house_rules)
    return lab.summarise(plan, lab.run_plan(plan, lab.usable_cores())).minutes


def lengths(game_id, games=GAMES):
    game = engine.load_game(game_id)
    return {
        f"{players} players, {rule.id} = {value}": {
            "lobby": shown,
            "lab": lab_minutes(game, players, rule, value, games),
        }
        for players in range(game.about.min_seats, game.about.max_seats + 1)
        for rule in game.house_rules(players)
        for value, shown in rule.minutes
    }


def measure() -> dict:
    return {game_id: lengths(game_id) for game_id in engine.game_ids()}


if __name__ == "__main__":
    print(json.dumps(lengths(sys.argv[1], *map(int, sys.argv[2:])), indent=1))
