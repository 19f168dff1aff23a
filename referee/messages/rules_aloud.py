"""One game's rules in plain sentences, to be read out before play."""

from collections.abc import Iterator

from casino_notation.messages.language import _, ngettext, pgettext
from casino_notation.messages.prose import listed

from ..game.rules import Rules


def rules_in_words(rules: Rules) -> list[tuple[str, str, str]]:
    """Each paragraph's name in JSON, its title and its text."""
    parts = [
        ("Capturing", pgettext("a heading in the rules", "Capturing"), _capturing),
        ("Building", pgettext("a heading in the rules", "Building"), _building),
        ("Scoring", pgettext("a heading in the rules", "Scoring"), _scoring),
        ("Winning", pgettext("a heading in the rules", "Winning"), _winning),
    ]
    return [(name, title, " ".join(filter(None, part(rules)))) for name, title, part in parts]


def sentences_of(rules: Rules) -> list[str]:
    parts = _capturing, _building, _scoring, _winning
    return [sentence for part in parts for sentence in part(rules) if sentence]


def _capturing(rules: Rules) -> Iterator[str]:
    yield _("A card takes cards of its own value, and groups that add up to it.")
    if rules.courts == "pair":
        yield {
            "one": _("A jack, queen or king has no value, and takes exactly one card of its rank."),
            "one-or-three": _(
                "A jack, queen or king has no value, and takes one or three cards of its rank."
            ),
            "any": _(
                "A jack, queen or king has no value, and takes any number of cards of its rank."
            ),
        }[rules.pairs]
    else:
        yield _("A jack counts 11, a queen 12 and a king 13.")
    yield {
        "low": _("An ace counts 1."),
        "high": _("An ace counts 14 when it captures, and 1 otherwise."),
        "either": _("Each ace counts 1 or 14, as the player likes."),
        "hand": _("An ace counts 1 or 14 when it captures, as the player likes, and 1 otherwise."),
    }[rules.aces]
    yield {
        "low": "",
        "high": _(
            "When they capture, 2♠ counts 15 and 10♦ counts 16; otherwise they count 2 and 10."
        ),
        "either": _("2♠ counts 2 or 15, and 10♦ counts 10 or 16, as the player likes."),
    }[rules.casinos]
    if rules.five_clears:
        yield _("5♠ may also take everything on the table.")
    if rules.must_capture:
        yield _("A card that could capture may not be trailed.")
    elif not rules.must_pair:
        yield _("Nobody has to capture.")
    if rules.must_pair:
        yield _(
            "A card that could take a loose card of its own rank may not be trailed, and when it "
            "captures it takes all of those that it can."
        )
    yield _("The cards left at the end go to whoever captured last.")


def _building(rules: Rules) -> Iterator[str]:
    if not rules.builds:
        yield _("There is no building.")
        return
    yield _("Whoever builds says the value, owns the build, and must keep a card that takes it.")
    if rules.one_build:
        yield _("Whoever owns a build may build on that one only.")
    yield _("An owner may trail.") if rules.owner_trails else _("An owner may not trail.")
    yield {
        (True, False): _("Anyone may raise a single build, with the card from the hand alone."),
        (True, True): _(
            "Anyone may raise a single build, with the card from the hand and loose cards."
        ),
        (False, False): _(
            "Anyone may raise another player's single build, with the card from the hand alone."
        ),
        (False, True): _(
            "Anyone may raise another player's single build, with the card from the hand and "
            "loose cards."
        ),
    }[rules.raise_own, rules.loose_raises]
    yield _("A multiple build is never raised.")
    if rules.build_in_sum:
        yield _("In a capture, a single build may count as a card of its value.")
    else:
        yield _("A build is taken whole, and never counts in a sum.")
    if rules.partner_builds:
        yield _("A player may add to a partner's build without holding the card.")


def _scoring(rules: Rules) -> Iterator[str]:
    prizes = [
        (pgettext("points for …", "most cards"), rules.most_cards),
        (pgettext("points for …", "most spades"), rules.most_spades),
        ("10♦", rules.big_casino),
        ("2♠", rules.little_casino),
        (pgettext("points for …", "each ace"), rules.ace),
        (pgettext("points for …", "the last capture"), rules.last_capture),
        (pgettext("points for …", "each sweep"), rules.sweeps),
    ]
    # Translators: one of a list, such as "3 for most cards".
    each = (_("{points} for {prize}", points=n, prize=prize) for prize, n in prizes if n)
    yield _("The points are {prizes}.", prizes=listed(each))
    yield {
        "nobody": _("Tied cards or spades score nothing."),
        "carry": _(
            "Points for cards or spades that are tied are added to that prize in the next deal."
        ),
        "split": _("Those who tie for cards or spades share the points, rounded down."),
    }[rules.ties]
    if not rules.sweeps:
        yield _("Sweeps score nothing.")
        return
    if not rules.last_hand_sweeps:
        yield _("A sweep in the last hand does not count.")
    if rules.sweep_limit:
        yield _(
            "No sweep counts in a deal that any side began with {points} or more.",
            points=rules.sweep_limit,
        )
    if rules.sweeps_cancel:
        yield _("Sweeps cancel: the lowest number that any side has is taken from every side.")


def _winning(rules: Rules) -> Iterator[str]:
    if rules.deals:
        yield ngettext("The game is {count:,} deal.", "The game is {count:,} deals.", rules.deals)
        yield _("The highest total wins, and level is a draw.")
        return
    yield ngettext(
        "The game is played to {count:,} point.",
        "The game is played to {count:,} points.",
        rules.target,
    )
    yield {
        "higher": _(
            "If several get there in one deal, the highest wins; if they are level, all play "
            "another deal."
        ),
        "spades": _(
            "If several get there in one deal, the highest wins; if they are level, the one with "
            "most spades in that deal wins."
        ),
        "count-out": _(
            "The last deal is counted out in order: cards, spades, 10♦, 2♠, A♠, A♣, A♥, A♦, last "
            "capture, sweeps. The first to get there wins."
        ),
        "as-taken": _(
            "Aces and casinos count as they are taken, so the game can end in mid-deal. At the end "
            "of a deal come those among the leftovers, then last capture, sweeps, cards and "
            "spades. The first to get there wins."
        ),
    }[rules.finish]
