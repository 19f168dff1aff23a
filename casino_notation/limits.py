"""How much input is taken before it is refused."""

LINE_LENGTH = 4096
GAME_LINES = 20_000
DIGITS = 9
FINDINGS_LISTED = 100
JSON_SIZE = 64 * 2**20
JSON_DEPTH = 32
REQUEST_SIZE = 8 * 2**20
