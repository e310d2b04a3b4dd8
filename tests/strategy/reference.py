"""Figures that come from other solvers than ours."""

BEST_AVERAGES = {
    "official": 254.5877,
    "free-joker": 254.5896,
    "wild": 254.7113,
    "no-joker": 245.8708,
    "yatzy": 248.4400,
    "yatzy-forced": 150.2168,
    "kniffel-free": 250.7651,
    "kniffel": 248.3210,
}
