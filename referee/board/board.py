"""The public board: a stack of moments, with cards and moves as text."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import repeat

from casino_notation import Finding, Game, limits, model, parse, to_text
from casino_notation.messages.language import _, pgettext
from casino_notation.model import Cards, Entry, cards_written
from casino_notation.model.cards import PACK, SMUDGE, read_card
from casino_notation.model.findings import NoSuchCard, Objection
from casino_notation.text.names import seating_of
from casino_notation.text.places import finding_for
from casino_notation.typed.reader import read_freely

from ..game.legal import legal_moves
from ..game.scoring import takings_in
from ..game.state import Table
from ..game.totals import Totals
from ..judging import judge_by
from ..judging.rules_tag import read_rules
from ..judging.verdict_json import hand_json
from ..messages.remarks import Remark
from .lines import SEATS, new_game
from .moment import IllegalMoveError, Moment
from .moves import LegalMoves, Move, SpeltTable, as_recorded, leader_in, spelt, table_in, was_listed
from .picture import picture_of


class Board:
    """A game in play. Seats and sides are counted from 0, and cards are in English letters.

    `players` are two to four names, clockwise, or just their number. With a `seed` the board
    shuffles and deals by itself. Without one the hands are hidden, and `deal` starts each deal.
    """

    def __init__(
        self,
        players: Sequence[str] | int,
        rules: str | None = "standard",
        teams: bool = False,
        seed: int | str | None = None,
    ) -> None:
        names = SEATS.get(players, ()) if isinstance(players, int) else tuple(players)
        if isinstance(players, str) or not all(isinstance(name, str) for name in names):
            raise TypeError('players is a list of names, such as ["Anna", "Bo"]')
        if teams not in (True, False):
            raise TypeError("teams is True or False: partners sit opposite")
        game = new_game(names, chosen := read_rules(rules or "standard"), teams)
        now = Moment.between_deals(game, chosen, Totals((0,) * len(game.sides)))
        self._take_up(now if seed is None else now.shuffled_and_dealt(seed), seed)

    def _take_up(self, now: Moment, seed: int | str | None = None) -> None:
        self._now, self._seed = now, seed
        #: The moment before each move that was pushed, and the one after it.
        self._history: list[tuple[Moment, Moment]] = []

    @classmethod
    def from_game(cls, game: Game) -> "Board":
        """Continues a record. Raises `ValueError` if it leaves the table or the totals unknown."""
        return _taken_up(Moment.at_the_end_of(judge_by(game)), kind=cls)

    @property
    def players(self) -> tuple[str, ...]:
        return self._now.start.game.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return self._now.start.game.sides

    @property
    def turn(self) -> int | None:
        """The seat that is to move. None when the game is over, or `deal` must come first."""
        return self._now.turn

    @property
    def table(self) -> SpeltTable:
        """Its `loose` cards and its `builds`. It is empty between deals."""
        now = self._now
        return (
            table_in(now.state) if now.is_in_play or now.state.setup.is_position else SpeltTable()
        )

    def hand(self, seat: int) -> tuple[str, ...]:
        """The cards that a seat holds, with `??` for each that is not known."""
        return tuple(hand_json(self._now.hand(self._seat(seat))))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points from the deals that are over."""
        return self._now.totals.points

    @property
    def finished(self) -> bool:
        return self._now.totals.finished

    @property
    def winner(self) -> int | None:
        """An index into `sides`. None while the game goes on, and for a draw."""
        return self._now.totals.winner

    def pile(self, side: int) -> tuple[str, ...]:
        """The cards that a side has captured in this deal."""
        if not isinstance(side, int) or not 0 <= side < len(self.sides):
            raise IndexError(f"the sides are 0 to {len(self.sides) - 1}, not {side!r}")
        return spelt(takings_in(self._now.state)[side].cards)

    @property
    def sweeps(self) -> tuple[int, ...]:
        """How many each side has made in this deal."""
        made = self._now.state.sweeps
        return tuple(sum(sweep.seat in seats for sweep in made) for seats in self.sides)

    @property
    def last_capture(self) -> int | None:
        """The seat that captured last in this deal."""
        capture = self._now.state.last_capture
        return capture.seat if capture else None

    @property
    def unseen(self) -> tuple[str, ...]:
        """The cards that have not been played, and are in no hand that is known."""
        return spelt(PACK & ~self._now.state.seen & ~sum(hand.cards for hand in self._now.hands))

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of this deal so far."""
        if not (replay := self._now.replayed()):
            return ()
        states = (state.with_hands(()) for state in replay.states[:-1])
        return tuple(Move(replay.record.move_at(at), state) for at, state in enumerate(states))

    def view(self, seat: int) -> "Board":
        """The board as that player knows it: without the other hands or the cards to come."""
        return _taken_up(self._now.as_seen_by(self._seat(seat)))

    def sample(self, seed: int | str = 0) -> "Board":
        """A board on which each unknown card is dealt, in a way that fits what has been seen.

        From there on it deals by itself.
        """
        own = f"a sample/{seed}"  # the same seed must not give a board's own later deals
        return _taken_up(self._now.sampled(own), None if self._now.state.setup.is_position else own)

    def legal_moves(self, card: str | None = None) -> Sequence[Move]:
        """Each move that the player may make, or only those with one card.

        With a hidden hand, these are the moves that nothing seen so far speaks against.
        """
        now, cards = self._now, PACK if card is None else 1 << card_from(card)
        state = now.state

        def read(text: str) -> Move | None:
            with suppress(IllegalMoveError):
                entry, move = self._read_move(text)
                now.after(entry, move)
                return Move(move, state)
            return None

        if now.turn is None:
            return LegalMoves(iter(()), read)
        legal = now.unrefuted(legal_moves(state, now.hand(state.turn), cards))
        return LegalMoves(map(Move, legal, repeat(state)), read)

    def why_not(self, move: Move | str) -> Finding | None:
        """What `push` would refuse a move for, or None if it would take it."""
        try:
            self._now.after(*self._read_move(move))
        except IllegalMoveError as error:
            return error.finding
        return None

    def push(self, move: Move | str) -> None:
        """Makes a move, such as `"9S takes 7H+2S"`, or raises `IllegalMoveError`."""
        entry, made = self._read_move(move)
        now = self._now.after(entry, made, was_listed(move, self._now.state))
        self._history.append((self._now, now))
        if self._seed is not None and now.state.is_over and not now.totals.finished:
            now = now.shuffled_and_dealt(self._seed)
        self._now = now

    def pop(self) -> Move:
        """Takes back the last move, and any deal after it. With none, raises `IndexError`."""
        if self._history:
            before, after = self._history.pop()
            entry = after.last_move()
        else:
            before, entry = _without_last_move(self._now)
            if self._seed is not None:  # a sample, whose cards to come must be dealt again
                before = before.sampled(self._seed)
        self._now = before
        assert isinstance(entry.statement, model.Move) and entry.seat is not None
        return Move(entry.statement, replace(before.state, turn=entry.seat))

    def deal(self, cards: str | Iterable[str], dealer: int | None = None) -> None:
        """Starts the next deal with these open cards, or raises `IllegalMoveError`.

        `dealer` is a seat. By default the last seat deals first, and the deal passes left. Until
        the first move, another call replaces this one.
        """
        if self._seed is not None:
            raise ValueError("a board with a seed deals by itself")
        entry = self._read(f"Table: {cards if isinstance(cards, str) else ' '.join(cards)}")
        if not isinstance(entry.statement, Cards):
            example = self._now.say.line("7H 2S KD 6C")
            said = _('these are not the table\'s cards, such as "{cards}"', cards=example)
            raise self._now.refusal(Remark(entry, "syntax", said))
        self._now = self._now.dealt(entry, None if dealer is None else self._seat(dealer))

    def copy(self) -> "Board":
        board = type(self).__new__(type(self))
        vars(board).update(vars(self), _history=self._history.copy())
        return board

    __copy__ = copy

    def to_game(self) -> Game:
        """The record so far. That of a board with a seed shows the hands."""
        return parse(to_text([self._now.game()]))[0]

    def svg(self) -> str:
        """A picture of the table, the builds and the hands."""
        now = self._now
        state = now.state if now.is_in_play else replace(now.state, loose=0, builds=())
        return picture_of(state, now.hands, now.say, now.say.by_side(self.totals))

    #: Jupyter shows a board by this.
    _repr_svg_ = svg

    def __str__(self) -> str:
        now, say = self._now, self._now.say
        table = say.table(now.state.table if now.is_in_play else Table())
        lines = [say.by_side(self.totals), f"  {pgettext('the cards on it', 'table')}: {table}"]
        for seat, hand in enumerate(now.hands):
            lines.append(
                f"{'>' if seat == self.turn else ' '} {say.player(seat)}: {say.hand(hand)}"
            )
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Board {', '.join(self.players)}: totals {self.totals}, turn {self.turn}>"

    def _seat(self, seat: int) -> int:
        if not isinstance(seat, int) or not 0 <= seat < len(self.players):
            raise IndexError(f"the seats are 0 to {len(self.players) - 1}, not {seat!r}")
        return seat

    def _read_move(self, move: Move | str) -> tuple[Entry, model.Move]:
        if isinstance(move, Move):
            return Entry(made := as_recorded(move), leader_in(move)), made
        if not isinstance(move, str):
            raise TypeError(f"a move is a Move or its notation, not {type(move).__name__}")
        entry = self._read(move)
        if not isinstance(entry.statement, model.Move):
            raise self._not_a_move(entry)
        return entry, entry.statement

    def _not_a_move(self, entry: Entry) -> IllegalMoveError:
        example = self._now.say.line("9S takes 7H+2S")
        said = _('this is not one move, such as "{move}"', move=example)
        return self._now.refusal(Remark(entry, "syntax", said))

    def _read(self, text: str) -> Entry:
        text = text.strip()
        entry = Entry(model.UNREADABLE, text=text[: limits.LINE_LENGTH])
        if len(text.splitlines()) != 1 or len(text) > limits.LINE_LENGTH // 2:
            raise self._not_a_move(entry)
        seating = seating_of(self.players)
        try:
            statement, labels, comment = read_freely(text, seating)
            seat = seating.seat(labels[0]) if labels else None
        except Objection as error:
            finding = finding_for(entry, error)
            if isinstance(error, NoSuchCard):  # its hint is about a record's tags
                finding = replace(finding, hint=None)
            raise IllegalMoveError(replace(finding, line=None, column=None)) from None
        if statement.kind == model.UNSEEN or max(cards_written(statement), default=0) >= SMUDGE:
            said = _("a board must know every card")
            hint = _("write the line into the record's text, where the referee can take it")
            raise self._now.refusal(Remark(entry, "card-unreadable", said, hint))
        return Entry(statement, seat, 0, text, comment)


def _taken_up(now: Moment, seed: int | str | None = None, kind: type[Board] = Board) -> Board:
    board = kind.__new__(kind)
    board._take_up(now, seed)
    return board


def moment_of(board: Board) -> Moment:
    return board._now


def card_from(text: str) -> int:
    card = read_card(str(text).strip())
    if card is None or card >= SMUDGE:
        raise ValueError(f"{str(text)[:40]!r} is not a card, such as 10D")
    return card


def _without_last_move(now: Moment) -> tuple[Moment, Entry]:
    """Goes back into the record that the board continues, but never past a ruling or a score."""
    game = parse(to_text([now.game()]))[0] if now.lines else now.start.game
    deals = judge_by(game).deals
    played = [index for index, deal in enumerate(deals) if deal.record.moves]
    if not played:
        raise IndexError("there is no move to take back")
    deal, later = deals[played[-1]], deals[played[-1] + 1 :]
    last, written = deal.record.moves[-1], deal.record.written
    is_ruled = any(e.line > last.line and e.statement.kind == "ruling" for e in game.entries())
    if is_ruled or not (deal.replay and deal.replay.is_followed) or any(d.points for d in later):
        raise IndexError("a ruling, a missed move or a scored deal stands after the last move")
    earlier = tuple(entry for entry in written.entries if entry.line < last.line)
    shorter = replace(game, deals=(*game.deals[: played[-1]], written._replace(entries=earlier)))
    before = Moment.at_the_end_of(judge_by(shorter))
    hands = now.start.worked_out if now.start.worked_out and not later else deal.replay.hands
    before = before._replace(start=before.start._replace(worked_out=hands))
    return before, last._replace(seat=deal.replay.states[-2].turn)
