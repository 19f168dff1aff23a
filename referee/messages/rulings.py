"""The words for rulings that are refused, or change nothing."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words
from casino_notation.model import Entry
from casino_notation.text.writer import line_in

from .voice import Voice, moves_counted, problem, score_text


def what_was_ruled(say: Voice, overruled_by: Entry | None) -> str:
    """On a line that is wrong, and is no error."""
    if overruled_by is None:
        return _("it stands, by the arbiter's ruling")
    return _('the arbiter has overruled it: "{ruling}"', ruling=line_in(say.game, overruled_by))


@problem("bad-ruling")
def no_deal_yet(say: Voice) -> Words:
    return Words(_("there is no deal yet for this ruling"))


@problem("bad-ruling")
def void_already(say: Voice) -> Words:
    return Words(_("this deal is void already"))


@problem("bad-ruling")
def too_far_back(say: Voice, moves: int, made: int) -> Words:
    counts = {"moves": moves_counted(moves), "made": moves_counted(made)}
    return Words(_("cannot take back {moves}: this deal has {made} so far", **counts))


@problem("bad-ruling")
def no_such_move(say: Voice, move: int, made: int) -> Words:
    fields = {"move": move, "made": moves_counted(made)}
    return Words(_("there is no move {move} to let stand: this deal has {made} so far", **fields))


@problem("bad-ruling")
def stands_already(say: Voice) -> Words:
    return Words(_("an earlier ruling lets this stand already"))


@problem("bad-ruling")
def nothing_above(say: Voice) -> Words:
    return Words(
        _("the line above is not a move or a {Score} that could stand", **say.keywords),
        _('for an earlier move, write "{line}"', line=say.line("Ruling: move 5 stands")),
    )


@problem("bad-ruling")
def move_is_right(say: Voice) -> Words:
    return Words(
        _("the move that this lets stand breaks no rule"),
        _(
            'for another move, write "{line}", counting from 1',
            line=say.line("Ruling: move 5 stands"),
        ),
    )


@problem("bad-ruling")
def score_is_right(say: Voice) -> Words:
    return Words(_("the {Score} that this lets stand is right", **say.keywords))


@problem("bad-ruling")
def points_after_end(say: Voice, has_ended: bool) -> Words:
    """`has_ended` says that a ruling in the same deal ended it."""
    hint = _("write this in the game's last deal")
    if has_ended:
        hint = _("write this above the ruling that ends the game")
    return Words(_("the game is over, so points can no longer change it"), hint)


@problem("bad-ruling")
def ended_already(say: Voice) -> Words:
    return Words(_("the game has ended already"))


@problem("bad-ruling")
def cannot_leave(say: Voice, seat: int, has_left: bool) -> Words:
    if has_left:
        return Words(_("{player} has left the game already", player=say.player(seat)))
    line = say.line("Ruling {who}: loses", who=say.label(seat))
    return Words(
        _("one side cannot play on alone"), _('to end the game, write "{line}"', line=line)
    )


@problem("bad-ruling")
def position_has_no_score(say: Voice) -> Words:
    return Words(
        _("a position is not scored"),
        _('to give points, write "{line}"', line=say.line("Ruling Anna: +2")),
    )


@problem("bad-ruling")
def score_length(say: Voice) -> Words:
    sides = say.sides()
    return Words(
        _("a ruled score needs one number for each of the {count} sides", count=len(sides)),
        _("the sides are {sides}", sides=", ".join(sides)),
    )


@problem("score-ruled")
def score_ruled(say: Voice, deal: int, points: Sequence[int]) -> Words:
    fields = {"deal": deal, "points": say.by_side(points)}
    return Words(_("the arbiter has set the score of deal {deal}: {points}", **fields))


def _set_the_score(say: Voice) -> str:
    return _(
        'to set the points of the deal, write "{score}" and the points',
        score=say.line("Ruling: score"),
    )


@problem("idle-ruling")
def books_stay_wrong(say: Voice, moves_since: int | None) -> Words:
    """`moves_since` counts the moves from the wrong one on, if the error is in a move."""
    message = _("this changes nothing: a move cannot stand once the cards no longer add up")
    lines = {"void": say.line("Ruling: void"), "score": say.line("Ruling: score")}
    if moves_since is None:
        return Words(message, _('write "{void}", or "{score}" and the points', **lines))
    hint = _(
        'write "{back}" after the last move, "{void}", or "{score}" and the points',
        back=say.line("Ruling: back {moves}", moves=moves_since),
        **lines,
    )
    return Words(message, hint)


@problem("idle-ruling")
def move_not_judged(say: Voice) -> Words:
    message = _("this changes nothing: the play is not judged after a move that was missed")
    return Words(message, _set_the_score(say))


@problem("idle-ruling")
def deal_not_judged(say: Voice) -> Words:
    return Words(
        _("this changes nothing: the game was over before this deal"),
        _('to strike the deal out, write "{line}"', line=say.line("Ruling: void")),
    )


@problem("idle-ruling")
def score_counts_anyway(say: Voice, is_ruled: bool) -> Words:
    if is_ruled:
        message = _("this changes nothing: another ruling sets the score of this deal")
        return Words(
            message, _('change the points in "{score}" instead', score=say.line("Ruling: score"))
        )
    return Words(
        _("this changes nothing: the {Score} counts as claimed anyway", **say.keywords),
        _set_the_score(say),
    )


def _make_them_count(say: Voice, points: Sequence[int]) -> str:
    line = say.line("Ruling: score {points}", points=score_text(points))
    return _('to make these points count, write "{line}"', line=line)


@problem("idle-ruling")
def score_cannot_stand(say: Voice, points: Sequence[int]) -> Words:
    return Words(
        _("this changes nothing: the deal cannot be scored, so there is no count to overrule"),
        _make_them_count(say, points),
    )


@problem("idle-ruling")
def score_cut_short(say: Voice, points: Sequence[int]) -> Words:
    return Words(
        _("this cuts the deal short, so the {Score} above it does not count", **say.keywords),
        _make_them_count(say, points),
    )


@problem("idle-ruling")
def won_before_leaving(say: Voice) -> Words:
    return Words(
        _("this changes nothing: the game was over before anyone left"),
        _('to take a win away, write "{line}"', line=say.line("Ruling Anna: loses")),
    )


@problem("idle-ruling")
def deal_is_void(say: Voice) -> Words:
    return Words(
        _("this changes nothing: the deal is void"),
        _(
            'take "{void}" away, or give points with "{line}"',
            void=say.line("Ruling: void"),
            line=say.line("Ruling Anna: +2"),
        ),
    )


@problem("idle-ruling")
def score_set_again(say: Voice) -> Words:
    return Words(
        _("this changes nothing: a later ruling sets the score of this deal again"),
        _('the last "{score}" of a deal is the one that counts', score=say.line("Ruling: score")),
    )


@problem("idle-ruling")
def no_points(say: Voice) -> Words:
    return Words(
        _("this changes nothing: it gives no points"),
        _(
            'for a warning without points, write a {Note}; for a penalty, "{line}"',
            line=say.line("Ruling Anna: -2"),
            **say.keywords,
        ),
    )


@problem("idle-ruling")
def result_is_final(say: Voice, seat: int) -> Words:
    return Words(
        _(
            "this changes nothing: a {Result} with no deals counts as written, with any "
            "penalty in it",
            **say.keywords,
        ),
        _(
            'change the {Result} itself, or decide the game with "{wins}" or "{loses}"',
            wins=say.line("Ruling {who}: wins", who=say.label(seat)),
            loses=say.line("Ruling {who}: loses", who=say.label(seat)),
            **say.keywords,
        ),
    )


@problem("idle-ruling")
def totals_not_known(say: Voice) -> Words:
    return Words(
        _("this names no winner, since the totals are not known"),
        _(
            'give each deal its points with "{score}", or write "{wins}"',
            score=say.line("Ruling: score"),
            wins=say.line("Ruling Anna: wins"),
        ),
    )


@problem("idle-ruling")
def nothing_scored(say: Voice) -> Words:
    return Words(
        _("no points are recorded, so this ends the game at 0-0"),
        _(
            'add the totals as a {Result} with names, or write "{line}"',
            line=say.line("Ruling: draw"),
            **say.keywords,
        ),
    )


@problem("bad-ruling")
def points_would_decide(say: Voice) -> Words:
    return Words(
        _(
            "these points would change who won, and the {Result} may or may not include them",
            **say.keywords,
        ),
        _('write the totals before the ruling as "{total}" above it', total=say.line("Total:")),
    )
