// Moves the cards and passes the turn, as the moves of a position say. Nothing here is judged or scored.

import { HAND, MOVES } from "./from-referee.js";
import { PACK, dealLines, inOrder, lastOf } from "./spelling.js";

/** Once round the table, clockwise, past those who have left. */
export const seatsFrom = (first, { players, away = [] }) => players.map((_name, step) => (first + step) % players.length).filter((seat) => !away.includes(seat));

export const isBegun = (deal) => deal.table || deal.moves.length || deal.void || deal.counted;

/** The deal whose table cards or count come next. It is `open` if its Deal line is written already. */
export function nextDeal(position) {
  const deal = lastOf(position.deals);
  const open = Boolean(deal) && !isBegun(deal);
  const step = deal && !open && !deal.void ? 1 : 0;
  const seats = seatsFrom((deal?.leader ?? 0) + step, position);
  return { number: (deal?.number ?? 1) + step, leader: seats[0], dealer: lastOf(seats), open };
}

/** The lines that begin the next deal. */
export function openingLines(position) {
  const { number, open } = nextDeal(position);
  return open ? [] : dealLines(position, number);
}

/** The next player clockwise who has a card left, which also holds after a move out of turn. */
export function turnOf({ players }, { leader, moves, away }) {
  const inHand = moves.slice(moves.length - (moves.length % (HAND * seatsFrom(0, { players, away }).length)));
  if (!inHand.length) return leader;
  const seats = seatsFrom(lastOf(inHand).seat + 1, { players, away });
  return seats.find((seat) => inHand.filter((move) => move.seat === seat).length < HAND);
}

function after({ loose, builds }, { seat, kind, card, cards, stacks, value }) {
  if (kind === "unseen") return { loose, builds };
  if (kind === "trail") return { loose: inOrder([...loose, card]), builds };
  const used = builds.filter((build) => stacks.includes(build.value) || build.cards.some((each) => cards.includes(each)));
  const moved = [...cards, ...used.filter((build) => stacks.includes(build.value)).flatMap((build) => build.cards)];
  const made = kind === "build" ? [{ value, cards: inOrder([...moved, card]), owner: seat }] : [];
  return {
    loose: inOrder([...loose, ...used.flatMap((build) => build.cards)].filter((each) => !moved.includes(each))),
    builds: [...builds.filter((build) => !used.includes(build)), ...made],
  };
}

const hasGap = (deal) => deal.moves.some((move) => move.kind === "unseen");

/** What is needed next: table, move or score. Else over, or stuck if the record cannot go on. */
export function phaseOf({ players, deals, over, stuck }) {
  const deal = lastOf(deals);
  if (over) return "over";
  if (stuck || players.length < 2) return "stuck";
  if (!deal || deal.void || deal.counted || !isBegun(deal)) return "table";
  if (deal.moves.length < MOVES) return "move";
  return hasGap(deal) ? "score" : "table";
}

/** The last deal after its last move. */
export function playOf(position) {
  const deal = lastOf(position.deals);
  const [made, inAHand] = [deal.moves.length, HAND * seatsFrom(0, { ...position, away: deal.away }).length];
  const seen = [...(deal.table ?? []), ...deal.moves.flatMap((move) => [move.card, ...move.cards])];
  return {
    table: deal.moves.reduce(after, { loose: inOrder(deal.table ?? []), builds: [] }),
    unseen: PACK.filter((card) => !seen.includes(card)),
    turn: turnOf(position, deal),
    number: deal.number,
    made,
    hand: Math.floor(made / inAHand) + 1,
    hands: MOVES / inAHand,
    startsHand: made > 0 && made % inAHand === 0,
    guessed: hasGap(deal),
  };
}
