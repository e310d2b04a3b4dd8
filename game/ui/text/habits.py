"""Each habit's name, and a rule of thumb against it. The tests hold every rule to the solver."""

from game.strategy.coach.habits import Habit
from game.ui.text.words import N_, _

_HABITS = {
    Habit.CHANCE_EARLY: (
        N_("Spending Chance early"),
        N_("Early in a game, Chance is rarely right for under 20 while Ones or Twos is open."),
    ),
    Habit.CHANCE_HOARDED: (
        N_("Hoarding Chance"),
        N_("With 22 or more and nothing else to show for it, Chance is usually the place."),
    ),
    Habit.WRONG_ZERO: (
        N_("Zeroing the wrong box"),
        N_("While the bonus is in reach, a zero usually goes best in Ones or a hard lower box."),
    ),
    Habit.BONUS_PASSED: (
        N_("Giving up on the bonus"),
        N_("While the bonus is in reach, three or four alike usually belong in their upper box."),
    ),
    Habit.UPPER_SHORT: (
        N_("Wasting a high number"),
        N_("While the bonus is in reach, just two in Fours, Fives or Sixes is usually poor."),
    ),
    Habit.CHEAP_BOX: (
        N_("Filling a good box cheaply"),
        N_("Three of a Kind is usually worth saving for fours, fives or sixes."),
    ),
    Habit.STOPPING: (
        N_("Stopping too soon"),
        N_("Short of a Large Straight, Full House or five alike, it usually pays to roll again."),
    ),
    Habit.ROLLING_ON: (
        N_("Breaking up a made hand"),
        N_("With one roll left, a Large Straight or Full House of 20 or more is usually enough."),
    ),
    Habit.CHASING_STRAIGHTS: (
        N_("Chasing straights"),
        N_("A pair whose upper box is open is usually worth more than three dice of a straight."),
    ),
    Habit.MISSING_STRAIGHTS: (
        N_("Passing up straights"),
        N_("With 2 3 4 5, and a straight to gain at either end, it usually pays to go for it."),
    ),
    Habit.TWO_PAIRS: (
        N_("Clinging to two pairs"),
        N_(
            "With two rolls left, one pair is usually better than two, which leave one die to roll."
        ),
    ),
    Habit.USED_NUMBER: (
        N_("Collecting a used number"),
        N_("Once its upper box is filled, a pair is usually not worth keeping by itself."),
    ),
    Habit.LOW_SET: (
        N_("Collecting low numbers"),
        N_("Of two pairs whose upper boxes are open, the higher is usually the one to keep."),
    ),
    Habit.SPARE_DICE: (
        N_("Holding spare dice"),
        N_("Beside a pair or three alike, a lone five or six is usually better rolled again."),
    ),
}


def habit_name(habit: Habit) -> str:
    """What the habit is called."""
    return _(_HABITS[habit][0])


def rule_of_thumb(habit: Habit) -> str:
    """What to do instead, in most positions."""
    return _(_HABITS[habit][1])
