"""The frozen club's ratings, from docs/methods/ratings.md and with none of clubrank's code."""

from itertools import permutations
from math import exp, log, pi, sqrt

ANN, BOB, CAT, DAN, EVE, ZOE = "Ann A.", "Bob B.", "The Cat", "Dan D.", "Anonymous 1", "Zoë Z."
CUP = [(ANN, BOB, 1), (CAT, DAN, 1), (CAT, ANN, 0.5), (BOB, DAN, 1)]  # White first, as corrected.


def expected(rating, opponent):
    return 1 / (1 + 10 ** ((opponent - rating) / 400))


def main():
    start = {ANN: 1700, BOB: 1500, CAT: 1550, DAN: 1400, EVE: 1400, ZOE: 1400}
    rating, games = dict(start), dict.fromkeys(start, 0)

    def period(played, *, weight=1, advantage=0):
        before = dict(rating)
        for first, second, score in played:
            surprise = score - expected(before[first] + advantage, before[second])
            for name, sign in ((first, 1), (second, -1)):
                k = 40 if games[name] < 2 else 20
                rating[name] = max(1395, rating[name] + weight * k * sign * surprise)
                games[name] += 1

    period(CUP, advantage=30)
    period([(ZOE, ANN, 0)], weight=0.5)
    period([(ZOE, DAN, 0)], weight=0.5)
    rating.update({name: start[name] + 0.75 * (rating[name] - start[name]) for name in start})
    period([(ANN, BOB, 0)], weight=0.5)
    period([(CAT, EVE, 0.5)], weight=0.5)
    period([(BOB, ANN, 0)], advantage=30)
    period([(DAN, CAT, 1)], advantage=30)
    del rating[EVE]
    return rating


def azul():
    start = {ANN: 1200, BOB: 1500, CAT: 1200, DAN: 1200}
    rating = dict(start)

    def contest(places):
        mean = {side: sum(rating[name] for name in side) / len(side) for side in places}
        for side, other in permutations(places, 2):
            score = (places[side] < places[other]) + (places[side] == places[other]) / 2
            for name in side:  # K is 25, scaled by two opposing sides, over three pairs.
                rating[name] += 25 * 2 / 3 * (score - expected(mean[side], mean[other]))

    contest({(ANN,): 1, (CAT,): 2, (BOB,): 3})
    contest({(BOB,): 1, (ANN,): 2, (CAT,): 2})
    rating.update({name: start[name] + 0.75 * (rating[name] - start[name]) for name in start})
    contest({(CAT,): 1, (ANN, DAN): 2, (BOB,): 3})
    return rating


def online():
    return {ANN: 1800 + 25 * (1 - expected(1800, 1900))}


def cup():
    """Glickman's steps, on his scale. The volatility is found by bisection."""
    scale = 400 / log(10)
    state = dict.fromkeys((ANN, BOB, CAT, DAN), (0, 200 / scale, 0.05))

    def after(own, opponent, score):
        mu, phi, sigma = own
        g = 1 / sqrt(1 + 3 * opponent[1] ** 2 / pi**2)
        e = 1 / (1 + exp(-g * (mu - opponent[0])))
        v = 1 / (g**2 * e * (1 - e))
        delta, low, high = v * g * (score - e), -20, 0
        for _ in range(60):
            x = (low + high) / 2
            spread = phi**2 + v + exp(x)
            f = exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - log(sigma**2)) / 0.4**2
            low, high = (x, high) if f > 0 else (low, x)
        phi = 1 / sqrt(1 / (phi**2 + exp(x)) + 1 / v)
        return mu + phi**2 * g * (score - e), phi, exp(x / 2)

    for white, black, score in CUP:
        first, second = state[white], state[black]
        state[white], state[black] = after(first, second, score), after(second, first, 1 - score)
    return {name: 1500 + scale * mu for name, (mu, _, _) in state.items()}
