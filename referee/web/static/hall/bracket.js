// A knock-out's bracket, in the words that the server gives.

import { make } from "../shared/patch.js";

const drawLine = ({ name, said, wins, has_won }) => make(`div.${has_won ? "won" : ""}`, make(name ? "span" : "i", said), make("b", wins));
const drawStage = ({ title, matches }) => make("section", make("h3", title), make("ul", matches.map((match) => make("li", make("div.match", match.map(drawLine))))));

/** The stages that have at most so many matches. */
export function drawBracket(bracket, mostMatches = Infinity) {
  if (!bracket) return null;
  const { champion, stages, third } = bracket;
  return make(
    "div.knock-out",
    champion && make("p.champion", champion),
    make("div.scroll", { tabindex: 0 }, make("div.bracket", stages.filter(({ matches }) => matches.length <= mostMatches).map(drawStage))),
    third && make("div.bracket.third", drawStage(third)),
  );
}
