"""A game as JSON, for storage and backups. docs/formats.md describes the format."""

import re
from datetime import date
from enum import StrEnum
from typing import TypeVar

from game.engine.dice import Holds, digits
from game.engine.errors import MalformedError
from game.engine.position import position_fields, read_position
from game.engine.record import FRIEND, HUMAN, Player, Record
from game.engine.rules import Rules
from game.engine.state import MAX_SEATS, Entry, Roll, Score, State
from game.formats.fields import Fields, dump, field, parse, require, typed, versioned
from game.formats.older_saves import up_to_date
from game.formats.steps import read_journal, write_journal
from game.model.game import Game
from game.model.house_rules import rules_by_id
from game.model.ids import is_old_id, is_person_id
from game.model.journal import Correction, Journal, events_of
from game.model.marks import Caveat, Mark
from game.model.names import clean_name
from game.model.origins import (
    MODES,
    DailyGame,
    Origin,
    PositionGame,
    RaceGame,
    has_real_dice,
    is_race,
    mode_of,
    origin_of,
)
from game.model.people import COLOURS
from game.model.players import KINDS, check_rivals
from game.model.races import with_friend

VERSION = 3
MAX_SEED_BYTES = 32
_UNUSED_MARK = "sent"  # An earlier release refused Undo in a game that had been sent.
LAST_SECOND = 2**35  # Far off, and still a date that every calendar library accepts.

Choice = TypeVar("Choice", bound=StrEnum)


def write_game(game: Game) -> str:
    """The game as text. Optional fields are left out while they are empty."""
    record, rival, origin = game.record, game.rival, game.origin
    race = origin if isinstance(origin, RaceGame) else RaceGame()
    optional = {
        "finished": game.finished,
        "revision": game.revision,
        "first": record.start.seat,
        "position": isinstance(game.origin, PositionGame) and position_fields(record.start),
        "marks": sorted(game.marks),
        "held": sorted(game.held),
        "held_at_score": sorted(game.held_at_score),
        "draft": digits(game.draft),
        "address": game.address,
        "day": game.day,
        "rival": rival and _record_fields(rival.players, rival.events),
        "untold": _untold(game),
        "invited": race.invited,
        "caveats": race.rival and [race.rival_caveat],
        "mistakes": game.mistakes,
    }
    return dump(
        {
            "version": VERSION,
            "id": game.id,
            "mode": mode_of(origin),
            "started": game.started,
            "rules": record.state.rules.id,
            "seed": record.seed,
            **_record_fields(record.players, game.journal),
            **{name: value for name, value in optional.items() if value},
        }
    )


def read_game(text: str) -> Game:
    """The game in `text`, replayed through the rules. Raises RefusedError, or loads it whole."""
    return game_from(parse(text))


def game_from(value: object) -> Game:
    """Like `read_game`, for JSON that is already parsed."""
    data = versioned(value, VERSION)
    mode = field(data, "mode", str)
    require(mode in MODES, "mode")
    rules, seed = rules_by_id(field(data, "rules", str)), _text(data, "seed", r"[^\ud800-\udfff]*")
    rival = _played(field(data, "rival", dict), rules, seed)[0] if "rival" in data else None
    if rival:
        require(len(rival.players) == 1 and rival.state.over and not rival.start.dice, "rival")
        require(not any(isinstance(event, Entry) for event in rival.events), "rival")
    require(rival is not None or mode != "challenge", "rival")
    require(rival is None or mode in ("challenge", "daily"), "rival")
    record, journal = _played(data, rules, seed, rival if mode == "challenge" else None)
    game = Game(
        id=_text(data, "id", r"[a-z0-9-]{1,80}"),
        origin=_origin(data, mode, rival),
        record=record,
        journal=journal,
        started=_count(data, "started"),
        finished=_count(data, "finished"),
        revision=_count(data, "revision"),
        marks=frozenset(_choices(data, "marks", Mark)),
        held=_holds(data, "held", rules),
        held_at_score=_holds(data, "held_at_score", rules),
        draft=tuple(map(int, _text(data, "draft", f"[1-6]{{0,{rules.dice}}}"))),
        address=_text(data, "address", r"[ -~]{0,400}"),
        mistakes=tuple(map(_points_lost, field(data, "mistakes", list, []))),
    )
    game = up_to_date(game, data)
    _check_whole(game)
    return game


def start_time(value: object) -> int:
    """When the game in parsed JSON says it began, for ordering games before they are read."""
    started = value.get("started") if isinstance(value, dict) else 0
    return started if isinstance(started, int) else 0


def is_version_1(text: str) -> bool:
    """Whether a stored game is as the first release wrote it."""
    try:
        return bool(versioned(parse(text), VERSION)["version"] == 1)
    except MalformedError:
        return False


def checked_player(kind: str, name: str, lane: int) -> Player:
    """A player from untrusted parts."""
    if kind not in KINDS:
        raise MalformedError("unknown-player", text=kind, choices=", ".join(KINDS))
    require(0 <= lane < MAX_SEATS, "lane")
    return Player(kind, clean_name(name), lane)


def player_fields(player: Player) -> Fields:
    """A player as JSON. Who they are is left out where that is not known."""
    fields = player._asdict()
    return {name: v for name, v in fields.items() if v or name in ("kind", "name", "lane")}


def read_player(data: Fields, lane: int) -> Player:
    """The player in parsed JSON."""
    kind, colour = field(data, "kind", str), field(data, "colour", str, "")
    require(colour in ("", *COLOURS), "colour")
    player = checked_player(HUMAN if kind == FRIEND else kind, field(data, "name", str), lane)
    return player._replace(kind=kind, person=read_person_id(data, "person"), colour=colour)


def read_person_id(data: Fields, name: str) -> str:
    """The id of a person in a field, or none."""
    text = field(data, name, str, "")
    if text and not (is_person_id(text) or is_old_id(text)):
        raise MalformedError("bad-person", text=text.encode(errors="replace").decode())
    return text


def _origin(data: Fields, mode: str, rival: Record | None) -> Origin:
    origin = origin_of(mode, day := _day(data), read_person_id(data, "invited"))
    require(bool(day) == isinstance(origin, DailyGame), "day")
    caveat, *_others = *_choices(data, "caveats", Caveat), Caveat.NONE
    if isinstance(origin, RaceGame):
        return origin.replace(rival=rival, rival_caveat=caveat if rival else Caveat.NONE)
    return origin.replace(rival=rival) if rival else origin


def _check_whole(game: Game) -> None:
    """Refuse fields that are each readable but cannot belong to one game."""
    record, real_dice = game.record, has_real_dice(game.origin)
    foreign = (Roll, Score) if real_dice else (Entry, Correction)
    require(not any(isinstance(step, foreign) for step in game.journal), "events")
    require(not real_dice or all(player.human for player in record.players), "players")
    require(real_dice or 0 < len(record.seed.encode()) <= MAX_SEED_BYTES, "seed")
    require(bool(game.finished) == game.state.over, "finished")
    require(bool(game.state.dice) or not game.held, "held")
    require(
        len(game.mistakes) in (0, len(record.players), int(bool(game.friends_game))), "mistakes"
    )
    require(bool(record.start.dice) == isinstance(game.origin, PositionGame), "position")
    kinds = [player.kind for player in record.players]
    check_rivals(kinds, record.state.rules)
    if game.friends_game:
        require(
            kinds == [HUMAN, FRIEND] and not (record.start.seat or record.is_contest), "players"
        )
    elif game.day or is_race(game.origin):
        require(kinds == [HUMAN], "players")
    else:
        require(FRIEND not in kinds, "players")
    if real_dice:
        require(len({player.lane for player in record.players}) == len(kinds), "players")
        entries = [each for each in record.events if isinstance(each, Entry)]
        require(all(entry.lane is not None for entry in entries), "events")


def _untold(game: Game) -> int:
    """How many of the friend's moves are due, but have not been played out yet."""
    if not game.friends_game:
        return 0
    return len(with_friend(events_of(game.journal), game.friends_game)) - len(game.record.events)


def _record_fields(players: tuple[Player, ...], journal: Journal) -> Fields:
    return {"players": list(map(player_fields, players)), "events": write_journal(journal)}


def _played(
    data: Fields, rules: Rules, seed: str, friends: Record | None = None
) -> tuple[Record, Journal]:
    entries = [typed(entry, dict, "players") for entry in field(data, "players", list)]
    players = tuple(read_player(entry, field(entry, "lane", int)) for entry in entries)
    if friends and len(players) == 1:  # Before version 3 the friend had no seat.
        players += (friends.players[0]._replace(kind=FRIEND, lane=players[0].lane),)
    start = State.new(rules, len(players))._replace(seat=field(data, "first", int, 0))
    if "position" in data:
        position = field(data, "position", dict)
        require("position" in position, "position")
        start = read_position({name: field(position, name, str) for name in position})
    journal = read_journal(field(data, "events", str))
    try:
        events = events_of(journal)
    except IndexError as error:
        raise MalformedError("bad-field", text="events") from error
    if friends:
        own, events, untold = events, with_friend(events, friends), _count(data, "untold")
        after_own = len(events) - len(with_friend(own[:-1], friends)) - bool(own)
        require(untold <= after_own, "untold")
        del events[len(events) - untold :]
    return Record.replay(players, seed, start, events), journal


def _holds(data: Fields, name: str, rules: Rules) -> Holds:
    slots = field(data, name, list, [])
    return frozenset([slot for slot in range(rules.dice) if slot in slots])


def _choices(data: Fields, name: str, kind: type[Choice]) -> tuple[Choice, ...]:
    values = [value for value in field(data, name, list, []) if value != _UNUSED_MARK]
    require(all(value in list(kind) for value in values), name)
    return tuple(map(kind, values))


def _day(data: Fields) -> str:
    day = _text(data, "day", r"([0-9]{4}-[0-9]{2}-[0-9]{2})?")
    try:
        return day and str(date.fromisoformat(day))
    except ValueError as error:
        raise MalformedError("bad-field", text="day") from error


def _text(data: Fields, name: str, pattern: str) -> str:
    text = field(data, name, str, "")
    require(re.fullmatch(pattern, text) is not None, name)
    return text


def _count(data: Fields, name: str) -> int:
    count = field(data, name, int, 0)
    require(0 <= count < LAST_SECOND, name)
    return count


def _points_lost(value: object) -> float:
    # Other programs that rewrite JSON turn 0.0 into 0.
    if not isinstance(value, int | float) or not 0 <= value < 10_000:
        raise MalformedError("bad-field", text="mistakes")
    return float(value)
