"""The coach's sentences, read as a player would. Each must be true, and must be the reason."""

import re
from collections import Counter
from functools import cache, cached_property

import pytest

from game.engine.state import Keep, Score
from game.features.coach.reasons import compared, reason
from game.strategy.coach.advice import ranked_moves
from game.ui.text.names import box_name
from tests.strategy.coach.enumeration import ROLLS, enumerated, positions
from tests.support import EMPTY, position, solved_rules
from tools.harness.games import shipped_bonuses, shipped_table

CHANCE, NUMBER = r"([<>]?\d+(?:\.\d)?)%", r"(\d+(?:\.\d)?)"
BOX = r"(Ones|Twos|Threes|Fours|Fives|Sixes|One Pair|Two Pairs|\w+ of a Kind|Full House"
BOX += r"|\w+ Straight|Yahtzee|Yatzy|Chance)"
GOAL = rf"({BOX[1:-1]}|a straight|an extra Yahtzee|a joker)"
MOVE = rf"(?:[Tt]ake )?\d+ in {BOX[:1]}?:{BOX[1:]}|[Rr]oll all dice|(?:[Kk]eep )?\d(?: \d)*"
CLAIMS = {}
FREE = {rf"the (\d+) in {BOX} is safe"}


def claim(pattern, part=None, sign=0):
    """Register the check of a phrase, which may name a part as a gain (1) or a cost (-1)."""

    def register(check):
        CLAIMS[pattern] = part, sign, check
        return check

    return register


def agrees(text, value):
    """Whether a figure is the value, as far as it is written out."""
    step = 0.1 if "." in text else 1
    if text[0] in "<>":
        return 0 < value < step if text[0] == "<" else 100 - step < value < 100
    return abs(float(text) - value) <= step / 2 + 1e-6


@cache
def rolls_with(faces):
    return [dice for dice in ROLLS if not Counter(faces) - Counter(dice)]


class Sentence:
    """A sentence with its two moves, and how each would end the turn."""

    def __init__(self, state, text):
        self.state, self.card, self.rules = state, state.card, state.rules
        self.boxes = {box_name(box.id): at for at, box in enumerate(self.rules.boxes)}
        self.text, self.turn = text.replace("\u00a0", " "), enumerated(self.card)
        self.bonuses, self.text = shipped_bonuses(self.rules), self.text.replace("a lone ", "")
        advice = re.sub(r" \(.*?\)", "", re.split(r"\. (?!“)", self.text)[0])
        advice = re.sub(rf"(\d+) now: {BOX} is safe", r"\1 in \2", advice)
        named = [found[0] for found in re.finditer(MOVE, advice)]
        self.move, self.other = self.read(named[0]), self.read(named[-1])
        self.ends = [self.turn.endings(state, move) for move in (self.move, self.other)]

    def read(self, text):
        if box := re.search(rf"(\d+) in {BOX}", text):
            move = Score(self.rules.boxes[self.boxes[box[2]]].id)
            assert self.state.placement(move).points == int(box[1])
            return move
        faces = tuple(map(int, re.findall(r"\d", text)))
        assert self.state.rolls_left
        assert not Counter(faces) - Counter(self.state.dice)
        return Keep(faces)

    def both(self, measure):
        """The mean of something about the turn's placement, after either move."""
        return [sum(p * measure(to) for to, p in each.items()) for each in self.placements]

    @cached_property
    def placements(self):
        chances = [Counter(), Counter()]
        for side, ends in enumerate(self.ends):
            for (_dice, to), p in ends.items():
                chances[side][to] += p
        return chances

    def uses(self, box, points=None):
        at = self.boxes[box]
        return self.both(lambda to: to.box == at and points in (None, to.points))

    @cached_property
    def points(self):
        return self.both(lambda to: to.points)

    @cached_property
    def bonus(self):
        return self.both(lambda to: self.bonuses.upper_chance(self.card.after(to)))

    @cached_property
    def gap(self):
        mine, theirs = self.both(self.turn.worth)
        return mine - theirs

    @cached_property
    def parts(self):
        extras = self.both(
            lambda to: bool(to.extra) + self.bonuses.extras_to_come(self.card.after(to))
        )
        parts = {
            "turn": self.points[0] - self.points[1],
            "bonus": self.rules.upper_bonus * (self.bonus[0] - self.bonus[1]),
            "extras": self.rules.extra_bonus * (extras[0] - extras[1]),
        }
        return parts | {"boxes": self.gap - sum(parts.values())}

    def sure(self, box, keep):
        return min(map(self.rules.boxes[box].points, rolls_with(keep.faces)))

    def chance_of(self, goal, side):
        keep, boxes = (self.move, self.other)[side], self.rules.boxes
        if goal == "a straight":
            wanted = [at for at, box in enumerate(boxes) if "straight" in box.id]
        else:
            wanted = [self.boxes.get(goal, self.rules.all_alike_boxes[0])]
        least = {boxes[at]: self.sure(at, keep) for at in wanted}
        ends = self.ends[side].items()
        return sum(
            p for (dice, _to), p in ends if any(b.points(dice) > n for b, n in least.items())
        )

    def check(self):
        """Check every phrase, and that the largest part is named. Gives the phrases' patterns."""
        rest, found, gains = self.text, set(), set()
        for article, figure in re.findall(r"\b(an?) (\d+)%", rest):
            assert (article == "an") == (int(figure) in (8, 11, 18, *range(80, 90))), rest
        for pattern, (part, sign, check) in CLAIMS.items():
            while said := re.search(pattern, rest, re.IGNORECASE):
                assert check(self, *said.groups()), pattern
                assert not sign or self.parts[part] * sign > 0, pattern
                rest = f"{rest[: said.start()]} {rest[said.end() :]}"
                found.add(pattern)
                gains |= {part} if part and self.parts[part] > 0 else set()
        rest = re.sub(rf"{MOVE}|for {GOAL}", "", rest)
        glue = r"\b(It|it|and|but|though|not|rather|than|Several things add up)\b"
        assert not re.search(r"\w", re.sub(glue, "", rest)), rest
        if self.gap >= 1 or gains:
            largest = max(self.parts, key=self.parts.get)
            # One phrase has the chance of five alike, which brings points now and bonuses.
            assert largest in gains or (largest == "turn" and self.is_one_roll_for_both(gains))
        if self.move != self.other:
            assert self.gap > -0.02
            is_contest = isinstance(self.other, Score) and not found & FREE
            assert self.gap >= 1 or not is_contest or re.search("only just|as good", self.text)
        return found

    def is_one_roll_for_both(self, gains):
        return gains == {"extras"} and "is safe" in self.text


@claim(r"only just")
@claim(r"is nearly as good")
def _close(said):
    return 0.02 <= said.gap < 1


@claim(r"is just as good")
def _equal(said):
    return said.gap < 0.02


@claim(rf"the (\d+) in {BOX} is safe")
def _safe_points(said, points, box):
    return said.sure(said.boxes[box], said.move) >= int(points)


@claim(rf"take \d+ now: {BOX} is safe")
def _safe_box(said, box):
    return said.sure(said.boxes[box], said.move) > 0


@claim(rf"\({BOX} is filled\)")
def _filled(said, box):
    at = said.boxes[box]
    return said.card.points[at] is not None and said.rules.boxes[at].face in said.other.faces


@claim(rf"for {GOAL} \({CHANCE}\), not [\d ]+ \({CHANCE}\)")
def _same_aim(said, goal, mine, theirs):
    chances = [100 * said.chance_of(goal, side) for side in (0, 1)]
    return agrees(mine, chances[0]) and agrees(theirs, chances[1]) and chances[0] > chances[1]


@claim(rf"(not|than keep|^Keep) [\d ]+ for {GOAL} \({CHANCE}\)")
def _aim(said, lead, goal, chance):
    return agrees(chance, 100 * said.chance_of(goal, side=lead != "Keep"))


@claim(rf"scores {NUMBER} more", "turn", 1)
@claim(rf"it (?:scores|averages) {NUMBER} less (?:now|this turn)", "turn", -1)
def _difference(said, points):
    return agrees(points, abs(said.parts["turn"]))


@claim(rf"beats the {NUMBER} that rolling on would average", "turn", 1)
@claim(rf"it gives up a sure {NUMBER}", "turn", -1)
def _their_points(said, points):
    return agrees(points, said.points[1])


@claim(rf"averages more this turn \({NUMBER} against {NUMBER}\)", "turn", 1)
def _averages(said, mine, theirs):
    return agrees(mine, said.points[0]) and agrees(theirs, said.points[1]) and mine != theirs


@claim(rf"adds an? {CHANCE} chance of (?:more )?{GOAL}", "turn", 0)
@claim(rf"has an? {CHANCE} chance of (?:more )?{GOAL}(?! \()")
def _free_chance(said, chance, goal):
    return agrees(chance, 100 * said.chance_of(goal, 0))


@claim(rf"makes the bonus likelier \({CHANCE} against {CHANCE}\)", "bonus", 1)
@claim(rf"keeps Chance as a safety net for the bonus \({CHANCE} against {CHANCE}\)", "bonus", 1)
def _bonus(said, mine, theirs):
    return agrees(mine, 100 * said.bonus[0]) and agrees(theirs, 100 * said.bonus[1])


@claim(rf"keeps the bonus in reach \(an? {CHANCE} chance\)", "bonus", 1)
def _in_reach(said, chance):
    return agrees(chance, 100 * said.bonus[0]) and said.bonus[1] == 0


@claim(r"makes sure of the bonus of \d+", "bonus", 1)
def _wins_bonus(said):
    return not said.card.upper_bonus and said.bonus[0] > 1 - 1e-9


@claim(r"These dice are enough for the bonus")
def _enough(said):
    faces = said.move.faces if isinstance(said.move, Keep) else said.state.dice
    sums = [f * faces.count(f) for f in faces if said.card.points[f - 1] is None]
    return said.card.upper < said.rules.upper_target <= said.card.upper + max(sums)


@claim(r"also keeps you on course for the bonus")
def _on_course(said):
    box, points, _extra = said.state.placement(said.move)
    return points >= 3 * said.rules.boxes[box].face > 0 and said.bonus[0] > 0.5


@claim(rf"The bonus can wait: your chance of it is {CHANCE}")
def _can_wait(said, chance):
    return agrees(chance, 100 * said.bonus[0]) and said.bonus[1] == 1


@claim(r"None of these dice is of use")
def _nothing(said):
    return said.move == Keep(())


@claim(r"You win the bonus with (\w+) (\d)s?")
def _needed(said, count, face):
    count, short = (
        ["one", "two", "three", "four"].index(count) + 1,
        said.rules.upper_target - said.card.upper,
    )
    return (count - 1) * int(face) < short <= count * int(face)


@claim(r"it gives up the bonus", "bonus", -1)
def _loses_bonus(said):
    return said.bonus[0] == 0


@claim(rf"has an? {CHANCE} chance of (\d+) for an extra Yahtzee", "extras", 1)
def _extra(said, chance, bonus):
    mine = said.both(lambda to: to.extra == int(bonus))[0]
    return agrees(chance, 100 * mine)


@claim(r"earns (\d+) for the extra Yahtzee", "extras", 1)
def _sure_extra(said, bonus):
    return said.state.placement(said.move).extra == int(bonus)


@claim(rf"has an? {CHANCE} chance of Yahtzee \(and of extra ones after it\)", "extras", 1)
def _first_yahtzee(said, chance):
    return agrees(chance, 100 * said.uses("Yahtzee", 50)[0])


@claim(r"makes each further Yahtzee worth (\d+)", "extras", 1)
@claim(r"leaves a better chance of (\d+) for an extra Yahtzee", "extras", 1)
def _extra_bonus(said, bonus):
    return int(bonus) == said.rules.extra_bonus


@claim(r"leaves later turns more freedom", "boxes", 1)
@claim(r"it scores less this turn", "turn", -1)
@claim(r"the bonus gets less likely", "bonus", -1)
@claim(r"an extra Yahtzee gets less likely", "extras", -1)
def _only_its_sign(_said):
    return True


@claim(rf"saves {BOX}, which is worth about {NUMBER} more than {BOX} later", "boxes", 1)
def _better_box(said, saved, points, used):
    are_named = (said.uses(saved), said.uses(used)) == ([0, 1], [1, 0])
    return are_named and agrees(points, said.parts["boxes"])


@claim(rf"{BOX} stays open for later", "boxes", 1)
@claim(rf"a miss is less likely to cost you {BOX}", "boxes", 1)
@claim(rf"is less likely to cost you {BOX} if it misses", "boxes", 1)
@claim(rf"may leave {BOX} free for later", "boxes", 1)
@claim(rf"(?:saves|leaves) {BOX} (?:for a better roll|to be scored later)", "boxes", 1)
def _spared(said, box):
    mine, theirs = said.uses(box)
    return mine < theirs


@claim(rf"lowers the risk of a zero in {BOX}", "boxes", 1)
def _zero(said, box):
    mine, theirs = said.uses(box, 0)
    return mine < theirs


@claim(rf"using up {BOX} costs about {NUMBER} later", "boxes", -1)
def _used(said, box, points):
    return said.uses(box)[0] == 1 and agrees(points, -said.parts["boxes"])


@claim(rf"it (?:is likelier to use up|uses up|gives up on) {BOX}", "boxes", -1)
def _likelier_used(said, box):
    mine, theirs = said.uses(box)
    return mine > theirs


@claim(r"The joker rule allows no other box")
def _forced(said):
    return len(said.state.placements) == 1 < said.card.turns_left


@claim(r"It is your last box")
def _last(said):
    return said.card.turns_left == 1


def best_move(state):
    return ranked_moves(shipped_table(state.rules), state)[0].move


def sentence(state, other=None):
    return reason(shipped_bonuses(state.rules), state, best_move(state), other)


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_the_largest_part_is_named_and_every_claim_holds_in_games_of_every_level(rules):
    games = 3 if rules.game == rules.id else 2  # A house rule differs only in its jokers.
    decided = positions(rules, ("easy", "medium", "hard", "optimal", "champion"), games)
    kinds = set()
    for state, move in decided:
        for text in {sentence(state, other) for other in {None, move} - {best_move(state)}}:
            try:
                kinds |= Sentence(state, text).check()
            except AssertionError as error:
                raise AssertionError(f"{state}: {text}") from error
    fewest = 8 if rules.in_order else 18  # With no choice of box, there is less to say.
    assert (len(decided) > 150 * games, len(kinds) > fewest) == (True, True)


@pytest.mark.parametrize(
    "wrong",
    [
        "Keep 2 3 4 5, not 5 5. It averages more this turn (40 against 19).",
        "Keep 2 3 4 5, not 5 5. It makes the bonus likelier (65% against 67%).",
        "Keep 2 3 4 5, not 5 5. It is simply better.",
        "Keep 2 3 4 5. “Keep 5 5” is nearly as good.",
    ],
)
def test_a_false_claim_or_a_false_reason_is_caught(wrong):
    with pytest.raises(AssertionError):
        Sentence(position(f"{EMPTY}/23455/2"), wrong).check()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"{EMPTY}/33322/2",
            (
                "Keep 3 3 3 for Threes rather than take 25 in Full House. It has a 48% chance "
                "of more Threes. It gives up a sure 25, but Full House stays open for later."
            ),
        ),
        (
            "-,-,-,-,-,-,-,-,25,-,40,-,-/13324/2",
            (
                "Keep 3 3 for Threes rather than take 30 in Small Straight. It makes the bonus "
                "likelier (65% against 62%). It gives up a sure 30, but Small Straight stays "
                "open for later."
            ),
        ),
        (
            f"{EMPTY}/23346/2",
            (
                "Keep 3 3 for Threes, not 2 3 4 for a straight, but only just. It has a 51% "
                "chance of more Threes. It scores less this turn, but Small Straight stays open"
                " for later."
            ),
        ),
        (
            "3,6,9,12,15,-,25,14,-,30,-,0,24/66612/1",
            (
                "Keep 6 6 6: the 18 in Sixes is safe. It adds a 31% chance of more Sixes. These"
                " dice are enough for the bonus."
            ),
        ),
        (
            "-,-,6,12,15,-,25,14,-,30,-,50,24/66666/1",
            (
                "Take 30 in Sixes rather than keep 6 6 6 6. It earns 100 for the extra Yahtzee."
                " These dice are enough for the bonus. The joker rule allows no other box."
            ),
        ),
        (
            "1,-,-,-,20,12,-,10,25,30,40,50,21/16565/2&rules=kniffel",
            ("Keep 6 6 for Three of a Kind, not 5 5. It averages more this turn (18 against 16)."),
        ),
        (
            "3,-,9,12,15,-,18,26,25,30,40,0,-/52453/2",
            (
                "Keep 2 for Twos, not 4 5 5 for Chance. It makes the bonus likelier (37% "
                "against 29%). It scores less this turn, but Chance stays open for later."
            ),
        ),
        (
            "2,2,9,4,5,12,15,19,25,30,-,0,21/55255/2",
            (
                "Keep 5 5 5 5 for a joker (31%), not 2 5 for Large Straight (18%). It averages "
                "more this turn (12 against 7)."
            ),
        ),
        (
            "4,8,9,-,20,18,-,-,25,30,-,-,-/64466/0",
            (
                "Take 26 in Three of a Kind, not 26 in Chance. It saves Chance, which is worth "
                "about 5 more than Three of a Kind later."
            ),
        ),
        (
            f"{EMPTY}/11236/2",
            (
                "Keep 6 for Sixes, not 1 1 for Ones, but only just. It averages more this turn "
                "(19 against 13), though it is likelier to use up Chance."
            ),
        ),
        (
            "-,-,-,-,-,-,-,-,-,-,-,50,-/44444/0",
            ("Take 20 in Fours. The joker rule allows no other box."),
        ),
    ],
)
def test_the_sentence(text, expected):
    state = position(text)
    Sentence(state, sentence(state)).check()
    assert sentence(state).replace("\u00a0", " ") == expected
    assert sentence(state, best_move(state)) == sentence(state)


@pytest.mark.parametrize("rules", solved_rules, ids=str)
def test_the_parts_are_those_of_the_enumeration_and_a_spare_die_is_never_the_rival(rules):
    for state, _move in positions(rules, ("medium",), 2):
        found = compared(shipped_bonuses(rules), state, best_move(state), None)
        if found and "of use" not in (text := sentence(state)):
            parts = {part.name.lower(): points for part, points in found.parts.items()}
            assert parts == pytest.approx(Sentence(state, text).parts, abs=1e-6)
        if found and isinstance(found.move, Keep) and isinstance(found.other, Keep):
            mine, theirs = found.move.faces, found.other.faces
            is_set_and_one = len(set(mine)) == 1 < len(mine) == len(theirs) - 1
            assert not (is_set_and_one and theirs.count(mine[0]) == len(mine))
