// Spells what was tapped as lines of ordinary notation.

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const PACK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

const SCANDINAVIAN_RANKS = { A: "E", J: "Kn", Q: "D" };
const SCANDINAVIAN_SUITS = { D: "R", C: "K" };
const KEYWORD = /^(game|players|teams|start|rules|cards|notation|event|site|date|round|board|recorder|arbiter|note|deal|position|dealer|table|hand|build|score|total|pile|leftovers|result|winner|ruling)(?![\p{L}\p{N}])/iu;

export const lastOf = (list) => list[list.length - 1];
export const inOrder = (cards) => PACK.filter((card) => cards.includes(card));
export const tidy = (text) => text.normalize("NFC").replace(/[\u200b\u2060\ufeff\u00ad]/g, "").trim().replace(/\s+/g, " ");
/** Equal for names that differ only in letter case or Unicode form. */
export const nameKey = (name) => tidy(name).normalize("NFKC").toUpperCase().replace(/’/g, "'").replace(/\p{Pd}/gu, "-");
export const wordsOf = (name) => name.match(/[^\s,;:&"“”„«»()]+/g) ?? [];
export const linesOf = (text) => (text.trim() ? text.trimEnd().split(/\r\n?|\n/) : []);
export const textOf = (lines) => `${lines.join("\n")}\n`;
export const withLines = (text, lines) => textOf([...linesOf(text), ...lines]);

export function spell(code, alphabet) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  return alphabet === "scandinavian" ? (SCANDINAVIAN_RANKS[rank] ?? rank) + (SCANDINAVIAN_SUITS[suit] ?? suit) : code;
}

/** The first name where that is clear, else the whole name, and else the seat. */
export function labelOf({ players }, seat) {
  const name = players[seat];
  const others = players.filter((_, each) => each !== seat).map(nameKey);
  const isPlain = (label) => /^\p{L}[\p{L} -]*$/u.test(label) && !KEYWORD.test(label);
  const isOwn = (label) => !others.some((other) => other === nameKey(label) || wordsOf(other).includes(nameKey(label)));
  const first = wordsOf(name)[0] ?? "";
  if (isPlain(first) && isOwn(first)) return first;
  return isPlain(name) && !others.includes(nameKey(name)) ? name : `P${seat + 1}`;
}

/** What the screen calls a player or a side. */
export function shortName(position, seat) {
  const label = labelOf(position, seat);
  return label === `P${seat + 1}` ? position.players[seat] : label;
}
export const sideNames = (position) => position.sides.map((seats) => seats.map((seat) => shortName(position, seat)).join(" & "));
export const titleOf = ({ players, sides }) => sides.map((seats) => seats.map((seat) => players[seat]).join(" & ")).join(" v ");

export function headerLines({ players, teams, ...tags }) {
  const quoted = (name) => (/[,;:&#"“”„«»‘]/.test(name) ? `"${name.replace(/"/g, '""')}"` : name);
  const given = Object.entries(tags).filter(([, value]) => value);
  return [
    "Game",
    `Players: ${players.map(quoted).join(", ")}`,
    ...(teams ? ["Teams: P1 & P3, P2 & P4"] : []),
    ...given.map(([name, value]) => `${name}: ${value}`),
  ];
}

export const dealLines = (number) => ["", `Deal ${number}`];

export function tableLines(position, dealer, cards) {
  return [`Dealer: ${labelOf(position, dealer)}`, `Table: ${cards.map((card) => spell(card, position.alphabet)).join(" ")}`];
}

/** The cards picked, with `[9]` in place of all the builds of nine. */
function itemsText(picked, builds, alphabet) {
  const cardsOf = (value) => builds.filter((build) => build.value === value).flatMap((build) => build.cards);
  const stacks = [...new Set(builds.map((build) => build.value))].filter((value) => cardsOf(value).every((card) => picked.includes(card)));
  const loose = inOrder(picked).reverse().filter((card) => !stacks.flatMap(cardsOf).includes(card));
  return [...stacks.map((value) => `[${value}]`), ...loose.map((card) => spell(card, alphabet))].join("+");
}

export function moveText({ kind, card, picked, value }, builds, alphabet) {
  if (!card) return "?";
  const [played, items] = [spell(card, alphabet), itemsText(picked, builds, alphabet)];
  return { trail: played, capture: `${played} takes ${items}`, build: `${played} builds ${value} with ${items}`, unseen: `${played} takes ...` }[kind];
}

/** A blank line comes before each hand but the first. */
export const moveLines = (position, { turn, startsHand }, move, seat = turn) => [...(startsHand ? [""] : []), `${labelOf(position, seat)}: ${move}`];

/** `size` and `spades` are each a number, "most", "level", or nothing for a side that had fewer. */
export function pileLine(position, side, { size, spades, cards, sweeps, last }) {
  const count = (number, noun) => number !== undefined && `${number} ${noun}${number === 1 ? "" : "s"}`;
  const parts = [count(size, "card"), count(spades, "spade"), cards.map((card) => spell(card, position.alphabet)).join(" "), sweeps && count(sweeps, "sweep"), last && "last"];
  return `Pile ${labelOf(position, position.sides[side][0])}: ${parts.filter(Boolean).join(", ")}`.trimEnd();
}

export const scoreLine = (points) => `Score: ${points.join("-")}`;

/** With labels, since bare numbers leave it open whose they are. */
export function resultLines(position, points, { winner, stopped }) {
  const label = (side) => labelOf(position, position.sides[side][0]);
  return [
    `Result: ${points.map((number, side) => `${label(side)} ${number}`).join(", ")}`,
    ...(winner === undefined ? [] : [`Winner: ${label(winner)}`]),
    ...(stopped ? ["Ruling: ends"] : []),
  ];
}

export const noteLine = (text) => `Note: ${tidy(text)}`;

export function rulingLine(position, { action, seat, move, moves, award, points, reason }) {
  const forms = {
    stands: move ? `move ${move} stands` : action,
    back: `back ${moves}`,
    score: `score ${points?.join("-")}`,
    points: award < 0 ? `${award}` : `+${award}`,
  };
  const label = seat === undefined ? "" : ` ${labelOf(position, seat)}`;
  return `Ruling${label}: ${[forms[action] ?? action, tidy(reason ?? "")].filter(Boolean).join(", ")}`;
}
