"""Every cause of a refusal, in words."""

from game.engine.errors import RefusedError
from game.engine.rule_sets import OFFICIAL, RULES
from game.ui.text.names import box_name, rival_and_level
from game.ui.text.words import N_, _

_QUOTED = 40
MESSAGES = {
    # Moves
    "game-over": N_("The game is already over."),
    "not-your-turn": N_("It is someone else's turn."),
    "seat-gone": N_("That score belongs to someone who is no longer at the table."),
    "roll-first": N_("The dice have to be rolled first."),
    "no-rolls-left": N_("No roll is left in this turn."),
    "all-held": N_("All the dice are held, so there is nothing to roll."),
    "held-die-changed": N_("A held die changed its face."),
    "box-filled": N_("{box} is already filled."),
    "out-of-order": N_("These rules fill the boxes in order, and {box} is not next."),
    "unknown-box": N_("There is no box called “{text}”."),
    "joker-forbids": N_("The joker rule does not allow {box} for those dice."),
    "impossible-points": N_("{box} cannot hold a score of {points}."),
    "correction-blocked": N_(
        "The score in {box}, which came later, could then not have been made. Change that first."
    ),
    "nothing-to-undo": N_("There is nothing to undo."),
    # Addresses and positions
    "player-count": N_("A game has 1 to 6 players, not {count}."),
    "unknown-player": N_("There is no kind of player called “{text}”. Choose from: {choices}."),
    "unknown-rules": N_("There are no rules called “{text}”. Choose from: {choices}."),
    "level-unable": N_("{level} cannot play by these rules."),
    "people-only": N_("House rules are for people only: they have no computer and no coach."),
    "bad-house-rules": N_("Its house rules are damaged."),
    "bad-option": N_("The option “{option}” cannot be “{text}”. Choose from: {choices}."),
    "seed-too-long": N_("The option “seed” is too long: it may have {most} characters."),
    "position-shape": N_("A position has three parts: card/dice/rolls left."),
    "bad-dice": N_("The dice must be {count} faces from 1 to 6, not “{text}”."),
    "bad-rolls-left": N_("The rolls left must be from 0 to {most}, not “{text}”."),
    "not-a-number": N_("“{text}” is not a possible number of points or extras."),
    "box-count": N_("A card has {wanted} boxes under these rules, not {count}."),
    "card-full": N_("The card is full, so there is no move to make."),
    "uneven-cards": N_(
        "The opponent must have as many boxes filled as you, or one more. "
        "You have {mine}, they have {theirs}."
    ),
    "extras-unearned": N_("Extra Yahtzees need rules that reward them, and 50 in the Yahtzee box."),
    "too-many-extras": N_("Extra Yahtzees: the filled boxes allow at most {most}, not {count}."),
    # Links
    "link-refused": N_("This link cannot be opened. {why}"),
    "link-too-long": N_("The link is too long: the limit is 8 KB."),
    "link-damaged": N_("It is damaged or cut short. Ask for the whole link again."),
    "not-a-link": N_("That is not a link to a game or a position."),
    "unfinished": N_("The game in it is not finished."),
    "challenge-unseeded": N_(
        "Its dice were not dealt by this game, so you cannot play the same ones."
    ),
    "replay-unseeded": N_(
        "These dice were not dealt by this game: only the moves could be checked."
    ),
    # Stored data
    "not-json": N_("It is damaged, or is not JSON."),
    "too-deep": N_("It has brackets nested far deeper than any file of this game."),
    "bad-person": N_("“{text}” is not the id of a person."),
    "bad-field": N_("Its “{text}” is missing or damaged."),
    "newer-version": N_("It comes from a newer version of the game (format {version})."),
    "save-unreadable": N_("A saved game could not be opened, and has been kept aside. {why}"),
    "settings-unreadable": N_("The saved settings could not be read, and were kept aside. {why}"),
    "people-unreadable": N_("The list of people could not be read, and was kept aside."),
    "people-not-saved": N_("{why} Changes to people hold only until you leave."),
    "restore-refused": N_("Nothing was restored from this file. {why}"),
    "file-too-large": N_("It is larger than {most} MB."),
    "not-a-backup": N_("It is not a backup made by this game."),
    "backup-game": N_("Game {number} in it cannot be read. {why}"),
    "game-missing": N_("That game is no longer stored."),
    "file-empty": N_("It is empty."),
    "no-room": N_("Storage is full."),
    "no-access": N_("The browser would not open its storage."),
    "not-saved": N_("{why} Your game is not being saved."),
    "settings-not-saved": N_("{why} Your settings hold only until you leave."),
    "storage-denied": N_("This browser does not allow storage here, so games won't be kept."),
    "games-unread": N_("Your stored games could not be read. {why} Try again in a while."),
    "not-deleted": N_("The game was not deleted. {why}"),
    "backup-failed": N_("No backup was saved. {why}"),
    "backup-incomplete": N_("No backup was saved. {why} Only your latest games can be read."),
    "entry-outdated": N_("The card was changed in another tab, so that score was not written."),
    "drills-unreadable": N_("Your missed puzzles could not be read, and were set aside. {why}"),
    "no-drill": N_("No position of that kind could be found. Try again."),
    "link-waits": N_("This link cannot be opened yet. {why} Reload the page in a while."),
    "code-too-long": N_("This link is too long for a QR code. Copy it instead."),
    "other-tab": N_("This game is open in another tab too. It now shows the moves made there."),
    "forked": N_("This game was played differently elsewhere. This copy won't count."),
    # Files
    "code-unavailable": N_("Part of the game could not be downloaded. Check your connection."),
    "table-unavailable": N_("The computer's data could not be loaded. Check your connection."),
    "level-unavailable": N_(
        "{level} needs data that is not on this device yet. Go online, or pick another opponent."
    ),
    "licences-unavailable": N_("The licences could not be loaded. Check your connection."),
    "bad-table": N_("The computer's data arrived damaged."),
    "language-unavailable": N_("That language could not be loaded. Check your connection."),
}


def explain(error: RefusedError) -> str:
    """A message that names the cause."""
    facts = {name: _clipped(name, value) for name, value in error.facts.items()}
    if isinstance(why := facts.get("why"), RefusedError):
        facts["why"] = explain(why)
    if "box" in facts:
        facts["box"] = box_name(str(facts["box"]))
    if "level" in facts:
        facts["level"] = rival_and_level(
            str(facts["level"]), RULES[str(facts.get("rules", OFFICIAL.id))]
        )
    return _(MESSAGES[error.cause], **facts)


def _clipped(name: str, value: object) -> object:
    """A fact may come from a file or a link, and be of any length."""
    if name in ("why", "choices") or len(str(value)) <= _QUOTED:
        return value
    return str(value)[:_QUOTED] + "…"
