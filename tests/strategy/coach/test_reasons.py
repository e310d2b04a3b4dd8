"""The coach's sentences, read as a player would, and every claim in them checked by enumeration."""

import re
from collections import Counter

import pytest

from game.engine.state import Keep, Score
from game.features.coach.reasons import reason
from game.strategy.coach.advice import ranked_moves
from game.ui.text.names import box_name
from tests.strategy.coach.enumeration import KEEP_AT, ROLLS, enumerated, positions, throws
from tests.support import EMPTY, every_rules, position
from tools.harness.games import shipped_table

CHANCE, NUMBER, BOX = r"([<>]?\d+)%", r"(\d+(?:\.\d)?)", r"([A-Z][A-Za-z ]+?)"
GOAL = r"(an extra Yahtzee \(\+\d+\)|(?:\d (?:or more )?)?[A-Z][A-Za-z ]+?)"
CHECKS = {}


def claim(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


def agrees(text, value):
    """Whether a figure is the value, as far as it is written out."""
    if text[0] in "<>":
        return 0 < value < 1 if text == "<1" else 99 < value < 100
    return abs(float(text) - value) <= (0.05 if "." in text else 0.5) + 1e-6


class Sentence:
    """Reads the two moves out of the words, and checks the rest against them."""

    def __init__(self, state, text):
        self.state, self.card, self.rules = state, state.card, state.rules
        self.boxes = {box_name(box.id): at for at, box in enumerate(self.rules.boxes)}
        advice, self.why = text.replace("\u00a0", " ").removesuffix(".").split(": ")
        self.is_close = advice.endswith(" (a close call)")
        named = re.split(", not | rather than ", advice.removesuffix(" (a close call)"))
        self.move, self.other = self.read(named[0]), self.read(named[-1])
        self.has_named_joker = self.is_averaged = False
        self.turn = enumerated(self.card)
        self.mine, self.theirs = (self.turn.endings(state, m) for m in (self.move, self.other))

    def read(self, text):
        if box := re.fullmatch(rf"(?:[Tt]ake )?(\d+) in {BOX}", text):
            move = Score(self.rules.boxes[self.boxes[box[2]]].id)
            assert self.state.placement(move).points == int(box[1])
            return move
        faces = tuple(map(int, re.findall(r"\d", text)))
        assert self.state.rolls_left
        assert not Counter(faces) - Counter(self.state.dice)
        assert faces or text.lower() == "roll all five"
        return Keep(faces)

    def both(self, measure):
        return [sum(p * measure(*end) for end, p in e.items()) for e in (self.mine, self.theirs)]

    def values(self):
        return self.both(lambda _dice, placement: self.turn.worth(placement))

    def points(self):
        return self.both(lambda _dice, to: self.card.after(to).total - self.card.total)

    def trade(self):
        (value, other_value), (points, other_points) = self.values(), self.points()
        return points - other_points, (value - points) - (other_value - other_points)

    def cards(self):
        return [self.card.after(self.state.placement(m)) for m in (self.move, self.other)]

    def test_of(self, goal):
        """Whether dice are what a goal's words ask for."""
        if goal.startswith("an extra"):
            assert goal.endswith(f"(+{self.rules.extra_bonus})")
            return lambda dice: any(each.extra for each in self.card.placements(dice))
        count, name, bonus = re.fullmatch(
            r"(?:(\d) (?:or more )?)?(.+?)( for the bonus)?", goal
        ).groups()
        at = self.boxes[name]
        box = self.rules.boxes[at]
        assert self.card.points[at] is None
        if bonus:
            assert self.card.upper < 63 <= self.card.upper + int(count) * box.face
        if count:
            return lambda dice: dice.count(box.face) >= int(count)
        return lambda dice: bool(
            box.points(dice) or (box.joker_points and self.rules.is_joker(self.card.filled, dice))
        )

    def next_roll(self, faces, test):
        return sum(p for p, dice in zip(throws()[KEEP_AT[faces]], ROLLS, strict=True) if test(dice))

    def check(self, text=None):
        text = text or self.why
        pattern = next(pattern for pattern in CHECKS if re.fullmatch(pattern, text))
        return {pattern} | (CHECKS[pattern](self, *re.fullmatch(pattern, text).groups()) or set())


@claim("(.+), even without the bonus")
def without_bonus(said, rest):
    assert [card.bonus_in_reach for card in said.cards()] == [False, True]
    return said.check(rest)


@claim("(.+), on average")
def on_average(said, rest):
    said.is_averaged = True
    return said.check(rest)


@claim(r"it puts you (\d+) ahead for the bonus")
def ahead(said, points):
    on_course(said, f"{points} ahead", "on track")


@claim("counting the bonus (.+)")
def with_bonus(said, rest):
    assert [card.upper_bonus for card in said.cards()] == [0, said.rules.upper_bonus]
    return said.check(rest)


@claim("five alike would be a joker, so (.+)")
def joker(said, rest):
    assert len(set(said.move.faces)) == 1
    assert said.rules.is_joker(said.card.filled, said.move.faces[:1] * 5)
    said.has_named_joker = True
    return said.check(rest)


@claim(rf"{BOX} is filled, and (.+)")
def filled(said, name, rest):
    assert said.card.points[said.boxes[name]] is not None
    assert said.other.faces.count(said.rules.boxes[said.boxes[name]].face) >= 2
    return said.check(rest)


@claim(rf"(.+), and {NUMBER} points on average")
def with_average(said, rest, points):
    assert agrees(points, said.points()[0])
    return said.check(rest)


@claim(rf"(.+), and {BOX} is safe")
def safe(said, rest, name):
    assert said.next_roll(said.move.faces, said.test_of(name)) == pytest.approx(1)
    return said.check(rest)


@claim(rf"you get {GOAL} {CHANCE} of the time(?:, against {CHANCE})?")
def likelier(said, goal, chance, other):
    test = said.test_of(goal)
    mine, theirs = said.both(lambda dice, _to: test(dice))
    assert mine > theirs
    assert agrees(chance, 100 * mine)
    assert agrees(other or "0", 100 * theirs)
    without_joker = said.next_roll(said.move.faces, lambda d: test(d) and len(set(d)) > 1)
    if not said.has_named_joker:
        assert said.next_roll(said.move.faces, test) >= said.next_roll((), test) - 1e-9
        assert without_joker or not re.search("Straight|House", goal)


@claim(rf"you are sure of {GOAL}; the other way, the chance is {CHANCE}")
def sure(said, goal, other):
    likelier(said, goal, "100", other)
    assert all(said.test_of(goal)(dice) for dice, _to in said.mine)


def risks(said, mishap):
    under, name = re.fullmatch(
        rf"taking a zero|(?:using up|taking under (\d+) in) {BOX}", mishap
    ).groups()
    limit = int(under or 1000) if name else 1
    return said.both(
        lambda _dice, to: to.box == said.boxes.get(name, to.box) and to.points + to.extra < limit
    )


@claim(rf"the risk of (.+) is {CHANCE}, against {CHANCE}")
def safer(said, mishap, chance, other):
    mine, theirs = risks(said, mishap)
    assert (mine < theirs, agrees(chance, 100 * mine), agrees(other, 100 * theirs)) == (True,) * 3


@claim(rf"going on has a {CHANCE} risk of (.+)")
def risky(said, other, mishap):
    safer(said, mishap, "0", other)


@claim("you match them just as often, and they score more")
def higher(said):
    mine, theirs = said.move.faces, said.other.faces
    assert (len(set(mine)), len(set(theirs)), len(mine)) == (1, 1, len(theirs))
    assert mine > theirs
    assert said.trade()[0] > 0


@claim(rf"this turn then averages {NUMBER} points, against {NUMBER}")
def richer(said, mine, theirs):
    assert float(mine) > float(theirs)
    assert all(map(agrees, (mine, theirs), said.points()))


@claim(rf"going on would give only {NUMBER} points on average")
def poorer(said, theirs):
    assert (said.trade()[0] > 0, agrees(theirs, said.points()[1])) == (True, True)


@claim(rf"going on gives {NUMBER} points on average")
def rolling_on(said, mine):
    assert (said.trade()[0] > 0, agrees(mine, said.points()[0])) == (True, True)


@claim(rf"you would get it again only {CHANCE} of the time")
def hard(said, chance):
    at = said.state.placement(said.move).box
    _mine, theirs = said.both(
        lambda dice, _to: any(p.box == at and p.points for p in said.card.placements(dice))
    )
    assert (theirs < 0.5, agrees(chance, 100 * theirs)) == (True, True)


@claim(r"it wins the bonus of (\d+)")
def wins_bonus(said, points):
    assert [card.upper_bonus for card in said.cards()] == [int(points), 0]


@claim(r"it keeps the bonus of (\d+) within reach")
def keeps_bonus(said, points):
    most = [
        sum(p if p is not None else 5 * f for f, p in enumerate(c.points[:6], 1))
        for c in said.cards()
    ]
    assert (most[0] >= 63 > most[1], int(points)) == (True, said.rules.upper_bonus)


@claim("for the bonus it leaves you (.+), not (.+)")
def on_course(said, *courses):
    leads = [
        sum(p - 3 * f for f, p in enumerate(c.points[:6], 1) if p is not None) for c in said.cards()
    ]
    words = [f"{n} ahead" if n > 0 else f"{-n} behind" if n else "on track" for n in leads]
    assert (leads[0] > leads[1], words) == (True, list(courses))


@claim(r"it scores (\d+) more now, and costs (?:only (\d+)|a little less) later")
def pays(said, gain, cost):
    now, later = said.trade()
    assert (agrees(gain, now), agrees(cost or gain, -later), now > -later) == (True,) * 3


@claim(r"it scores (\d+|a little) more(?:, and (.+))?")
def pays_more(said, gain, rest):
    now, _later = said.trade()
    assert said.is_averaged or Keep not in map(type, (said.move, said.other))
    assert 0 < now <= 0.5 if gain == "a little" else agrees(gain, now)
    return rest and said.check(rest)


@claim(r"that is (\d+) less now, but (.+)")
def costs(said, cost, rest):
    assert said.is_averaged or Keep not in map(type, (said.move, said.other))
    assert agrees(cost, -said.trade()[0])
    return said.check(rest)


@claim(rf"(?:with {BOX} still open you can expect|the boxes left open are worth) (.+?)(?: later)?")
def saves(said, name, more):
    now, later = said.trade()
    assert name is None or said.boxes[name] == said.state.placement(said.other).box
    if more.startswith("a little"):
        assert 0 < later - (-now if more.endswith("than that") else 0) < 1
    else:
        assert agrees(more.removesuffix(" more"), later)


@claim("no other box is allowed")
def forced(said):
    assert (len(said.state.placements), said.state.rolls_left) == (1, 0)


@claim("no move does better")
def as_good(said):
    assert len(ranked_moves(shipped_table(said.rules), said.state)) > 1


def sentence(state, other=None):
    table = shipped_table(state.rules)
    return reason(table, state, ranked_moves(table, state)[0].move, other)


@pytest.mark.parametrize("rules", every_rules, ids=str)
def test_every_claim_holds_in_games_of_weak_and_strong_play(rules):
    games = 6 if rules.game == rules.id else 3  # A house rule differs only in its jokers.
    decided, kinds = positions(rules, ("easy", "medium", "optimal"), games), set()
    for state, move in decided:
        for text in {sentence(state), sentence(state, move)}:
            said = Sentence(state, text)
            try:
                kinds |= said.check()
                mine, theirs = said.values()
                assert said.move == said.other or mine > theirs + 0.019
                assert said.is_close == (0 < mine - theirs < 0.3)
            except AssertionError as error:
                raise AssertionError(f"{state}: {text}") from error
    assert (len(decided) > 100 * games, len(kinds) > 15) == (True, True)


@pytest.mark.parametrize(
    "wrong",
    [
        "Keep 2 3 4 5, not 5 5: you get Large Straight 60% of the time, against 0%.",
        "Keep 5 5, not 2 3 4 5: you get 3 or more Sixes 2% of the time, against 0%.",
        "Keep 2 3 4 5 rather than take 30 in Small Straight: going on gives 4 points on average.",
    ],
)
def test_a_false_claim_is_caught(wrong):
    with pytest.raises(AssertionError):
        Sentence(position(f"{EMPTY}/23455/2"), wrong).check()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "1,-,-,16,20,18,20,-,25,-,40,-,24/11316/2",
            ("Keep 1 1 1, not 1 1 1 6: you get Yahtzee 7% of the time, against 3%."),
        ),
        (
            "3,-,9,12,15,-,18,26,25,30,40,0,-/52453/2",
            (
                "Keep 2, not 5 5: Fives is filled, "
                "and you get 3 or more Twos 30% of the time, against 3%."
            ),
        ),
        (
            "2,2,9,4,5,12,15,19,25,30,-,0,21/55255/2",
            (
                "Keep 5 5 5 5, not 2 5: "
                "five alike would be a joker, "
                "so you get Large Straight 31% of the time, against 19%."
            ),
        ),
        (
            "-,-,6,8,10,-,22,17,-,30,-,-,24/42636/0",
            ("Take 12 in Sixes, not 2 in Twos: it scores 10 more now, and costs only 9 later."),
        ),
        (
            "4,8,9,-,20,18,-,-,25,30,-,-,-/64466/0",
            (
                "Take 26 in Three of a Kind, not 8 in Fours: "
                "counting the bonus that is 17 less now, "
                "but with Fours still open you can expect 24 more later."
            ),
        ),
        (
            "-,-,-,-,-,-,-,-,-,-,-,-,-/12334/1",
            (
                "Keep 1 2 3 4 rather than take 30 in Small Straight: "
                "you get Large Straight 17% of the time, and Small Straight is safe."
            ),
        ),
        ("-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0", ("Take 20 in Fours: no other box is allowed.")),
        (
            "-,-,-,12,-,-,-,-,-,-,-,50,-/44444/0&rules=no-joker",
            (
                "Take 20 in Four of a Kind, not 20 in Three of a Kind: "
                "with Three of a Kind still open you can expect 10 more later."
            ),
        ),
    ],
)
def test_the_sentence(text, expected):
    state = position(text)
    Sentence(state, sentence(state)).check()
    assert sentence(state).replace("\u00a0", " ") == expected
