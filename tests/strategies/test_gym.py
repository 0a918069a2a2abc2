import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from pyramid_solitaire import Game, PlayerView, PyramidError, Rules, solve
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire.gym import as_strategy
from tests.support import SAMPLE, random_game, twin_of

each_game = pytest.mark.parametrize("rules", [*PRESETS, "unlimited/all/overlap/open-sides"])


def make(rules="classic", **options):
    return gymnasium.make("pyramid_solitaire.gym:Pyramid-v0", rules=rules, **options)


def follow(env, deal, moves):
    steps = [env.reset(options={"deal": deal})]
    for move in moves:
        (action,) = (a for a, legal in env.legal_actions().items() if legal == move)
        steps.append(env.step(action))
    return steps


@each_game
@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_check(rules, capsys):
    check_env(make(rules))
    assert "\n\n" in capsys.readouterr().out


@each_game
def test_the_mask_is_the_legal_moves_and_episodes_end(rules):
    env = make(rules)
    env.action_space.seed(1)
    for seed in range(4):
        (observation, info), is_over = env.reset(seed=seed), False
        while not is_over:
            mask = info["action_mask"]
            assert (mask.dtype, observation in env.observation_space) == (np.int8, True)
            assert np.array_equal(mask, env.action_masks())
            assert [env.legal_actions()[a] for a in np.flatnonzero(mask)] == sorted(
                env.view.legal_moves(), key={m: a for a, m in env.legal_actions().items()}.get
            )
            observation, _, is_over, _, info = env.step(env.action_space.sample(mask))
        assert env.view.sample(random).status != "playing"


@each_game
def test_an_observation_holds_only_what_was_seen(rules):
    env, game = make(rules), random_game(2, Rules.parse(rules), 6)
    one, other = (
        follow(env, deal, game.moves) for deal in (game.deal, twin_of(game, random.Random(1)))
    )
    assert gymnasium.utils.env_checker.data_equivalence(one, other, exact=True)


def test_observations_and_actions_are_laid_out_as_the_manual_says():
    env = make("relaxed")
    observation = follow(env, SAMPLE, Game(SAMPLE, moves="5d+8d draw").moves)[-1][0].tolist()
    assert observation[:3] + observation[21:28] == [10, 7, 10, 0, 5, 1, 7, 9, 2, 0]
    assert observation[28:76] == [3, *[0] * 23, 8, *[14] * 22, 0]
    assert observation[76:] == [1, 1, 2, 2, 2, 3, 1, 1, 1, 0, 2, 2, 4, 2]
    places = [(i, j) for i in range(30) for j in range(i, 30)]
    assert {a: str(move) for a, move in env.legal_actions().items()} == {
        0: "draw",
        1 + places.index((22, 29)): "5s+8c",
    }


@pytest.mark.parametrize(("reward", "kinds"), [("score", 3), ("win", 2)])
def test_the_rewards_of_a_cleared_deck_come_to_1(reward, kinds):
    _, *steps = follow(make(reward=reward), SAMPLE, solve(Game(SAMPLE).position).moves)
    rewards = [step[1] for step in steps]
    assert (sum(rewards), min(len({*rewards}), 3)) == (pytest.approx(1), kinds)
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]
    assert (steps[-1][4]["won"], steps[-1][4]["score"]) == (True, 1290)


def test_an_illegal_action_changes_nothing_but_brings_the_end_nearer():
    env = make()
    start, _ = env.reset(options={"deal": SAMPLE})
    for step in range(1, 1001):
        observation, *outcome, _ = env.step([1, 465, 9999, -1][step % 4])
        assert (observation.tolist(), outcome) == (start.tolist(), [0, False, step == 1000])
    env.reset()
    assert not env.step(1)[3]


def test_deals_come_from_the_environments_own_generator():
    env = make()
    first = [env.reset(seed=4)[0].tolist(), env.reset()[0].tolist()]
    assert first == [env.reset(seed=4)[0].tolist(), env.reset()[0].tolist()] != first[::-1]


def test_an_episode_of_giza_always_has_a_first_move():
    env = make("giza")
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(1500))


def test_a_policy_as_a_strategy_meets_what_the_environment_shows():
    env, view = make("apophis"), PlayerView(Game(7, Rules(game="apophis"), "draw").position)
    observation, *_, info = follow(env, 7, Game(7, moves="draw").moves)[-1]

    def policy(seen, mask):
        assert (seen.tolist(), mask.tolist()) == (
            observation.tolist(),
            info["action_mask"].tolist(),
        )
        return np.flatnonzero(mask)[-1]

    assert as_strategy(policy)(view) == env.legal_actions()[max(env.legal_actions())]
    with pytest.raises(PyramidError, match="Action 1 is not among"):
        as_strategy(lambda *_: 1)(view)


def test_misuse_is_named():
    with pytest.raises(gymnasium.error.ResetNeeded):
        make().step(0)
    with pytest.raises(PyramidError, match="score or win"):
        make(reward="wins")
    with pytest.raises(PyramidError, match="not 'number'"):
        make().reset(options={"number": 7})


def test_the_rest_of_the_package_needs_neither_gymnasium_nor_numpy():
    text = "import sys; sys.modules.update(numpy=None, gymnasium=None)\n"
    text += "from pyramid_solitaire import *\n"
    text += "print(evaluate(lambda view: view.legal_moves()[0], [1]).played)"
    assert subprocess.check_output([sys.executable, "-c", text]) == b"1\n"
