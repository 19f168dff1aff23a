"""Games as JSON, with the rules chosen under *Judge by* written in, so that they judge alike."""

from casino_notation import Game
from casino_notation.json.writer import RECORD, Json, game_json
from casino_notation.messages.language import _

from ..game.rules import Rules
from ..judging.rules_tag import stated_rules


def _with_rules(game: Game, rules: Rules | None) -> Json:
    """The rules that the record stated are kept in a note."""
    data = game_json(game)
    if rules is None or stated_rules(game) == rules:
        return data
    tags = data.get("tags", [])
    stated = next((tag for tag in tags if tag["name"].casefold() == "rules"), None)
    said = _(
        "the record gave the rules as {rules}", rules=stated["value"] if stated else "standard"
    )
    own = (stated or {"name": "Rules"}) | {"value": rules.name}
    others = [tag for tag in tags if tag is not stated]
    return data | {"tags": [*others, own, {"name": "Note", "value": said}]}


def record_judged_by(games: list[Game], rules: Rules | None) -> Json:
    return {**RECORD, "games": [_with_rules(game, rules) for game in games]}
