// A record's lines, and what kind of line each one is, in any language.

import { isNameOf, playersIn } from "./names.js";
import { keywordsAmong, languageOf, meaningOf } from "./vocabulary.js";

const MOVE = /^\s*([^:#]+:)?\s*(\?|(10|[2-9AJQKEDB]|Kn)[SHDCRK]\b)/;
const HEADINGS = ["game", "deal", "position"];

export const linesOf = (text) => (text.trim() ? text.trimEnd().split(/\r\n?|\n/) : []);
export const textOf = (lines) => `${lines.join("\n")}\n`;
export const withLines = (text, lines) => textOf([...linesOf(text), ...lines]);

/** The meaning of the keyword that a text starts with. */
export const keywordIn = (text) => meaningOf("heads", text.match(/^[\p{L}\p{M}\p{N}]+/u)?.[0]);

/**
 * A line's parts: `head` is before its colon, `rest` after it, and `whole` is that with any comment.
 * `kind` is its `keyword` in English, or "move", "blank", "comment" or "other". A player's name beats a Nordic keyword.
 */
export function partsOf(line, players) {
  const text = line.normalize("NFC").trim();
  const bare = text.replace(/\s*#.*/, "");
  const [, head = "", rest = bare] = bare.match(/^(?:\d+\.\s*)?([^:]*?)\s*:\s*(.*)$/) ?? [];
  const found = /^[\p{L}\p{M}]+(?:[\s:]|$)/u.test(bare) ? keywordIn(bare) : undefined;
  const isStatement = found && (HEADINGS.includes(found.english) ? /^\S+(\s+\d+)?$/.test(bare) && !head : head);
  const keyword = found?.languages.includes("en") || (isStatement && !(head && isNameOf(players, head))) ? found : undefined;
  const plain = !text ? "blank" : !bare ? "comment" : MOVE.test(bare) && !/^x-/i.test(head) ? "move" : "other";
  const kind = keyword?.english === "table" && /^\d+$/.test(rest) ? "board" : (keyword?.english ?? plain);
  return { line, kind, keyword, bare, head, rest, whole: text.slice(text.indexOf(":") + 1).trim() };
}

export const playersOf = ({ rest, whole }) => playersIn(whole.includes('"') ? whole : rest);

let kept = {};

/** The parts of each line of a text. One tap asks for those of the same text many times. */
export function statementsOf(text) {
  if (kept.text === text) return kept.statements;
  let players = [];
  const statements = linesOf(text).map((line) => {
    const parts = partsOf(line, players);
    if (parts.kind === "game") players = [];
    if (parts.kind === "players") players = playersOf(parts);
    return parts;
  });
  kept = { text, statements };
  return statements;
}

export const ofKind = (...kinds) => (statement) => kinds.includes(statement?.kind);

/** The language that most of a game's keywords fit. A ruling's reason is free text. */
export function languageIn(statements) {
  const sections = { move: "moves", pile: "piles", ruling: "rulings" };
  const later = ({ kind, rest }) => (kind in sections ? keywordsAmong(sections[kind], kind === "ruling" ? rest.split(",")[0] : rest) : []);
  return languageOf(statements.flatMap((statement) => [statement.keyword, ...later(statement)]).filter(Boolean));
}

/** Where the last game of some statements starts. A second Players line starts one too. */
export function lastGameAt(statements) {
  let [start, hasPlayers] = [0, false];
  for (const [at, { kind }] of statements.entries()) {
    if (kind === "game" || (kind === "players" && hasPlayers)) [start, hasPlayers] = [at, false];
    if (kind === "players") hasPlayers = true;
  }
  return start;
}
