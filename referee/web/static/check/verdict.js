// What stands above the editor: notices, the list of games and the verdict. And the findings, which stand below it.

import { AWAY } from "../shared/answers.js";
import { button, byId, capital, drawPanel, fill, make, placeOf } from "../shared/dom.js";
import { UNKEPT } from "../shared/keeping.js";
import { whenChanged } from "../shared/state.js";
import { bringBack } from "./desk.js";
import { underlined } from "./editor.js";
import { cancel } from "./opening.js";
import { chooseGame, showFinding } from "./places.js";

const nameOf = (files) => (files.length > 1 ? `${files.length} files` : files[0].name);

function drawNotice([drop, ...later], isAway, replaced, origin) {
  if (drop) {
    const what = nameOf(drop.files) + (later.length ? ` and ${later.length} more` : "");
    return make("div.notice-bar", make("span", `Opening ${what}… `, isAway && AWAY), button("Cancel", () => cancel(drop)));
  }
  if (replaced) return make("div.notice-bar", make("span", "The record that was here is kept."), button("Undo", () => bringBack(replaced), { id: "undo-open" }));
  return make("div.notice-bar.idle", make("span", origin));
}

export const originOf = ({ files }) => (files.length ? `From ${nameOf(files)}` : "No file is open.");

/** There is always one bar, of one height, so that no notice moves the page. */
export const drawNotices = whenChanged((incoming, isAway, replaced, origin, isUnkept) => {
  fill(byId("notices"), drawNotice(incoming, isAway, replaced, origin), isUnkept && make("p.trouble", `${UNKEPT} Download the text before you leave.`));
});

export const drawGames = whenChanged((games, index, isWaiting) => {
  const list = byId("games");
  const drawGame = (game, number) =>
    make(
      `button.${game.status}`,
      { type: "button", "aria-current": number === index && "true", onclick: () => chooseGame(number) },
      make("span.badge", game.status),
      ` ${game.title} `,
      make("span.quiet", game.outcome),
    );
  const [hadFocus, top] = [list.contains(document.activeElement), list.scrollTop];
  drawPanel(list, games?.length > 0 && games.map(drawGame), isWaiting);
  const chosen = list.children[index];
  if (!chosen) return;
  list.scrollTop = Math.min(chosen.offsetTop, Math.max(top, chosen.offsetTop + chosen.offsetHeight - list.clientHeight));
  if (hadFocus) chosen.focus({ preventScroll: true });
});

function drawJudged({ game, games, index }, rules, remarks) {
  const facts = [games.length > 0 && `game ${index + 1} of ${games.length}`, game.title, `rules: ${game.rules ?? "not known"}`];
  const said = remarks.map((remark) => make("p.quiet", capital(remark)));
  return [
    make("h2", game.headline),
    game.result && make("p.answer", game.result),
    make("span.badge", game.status),
    " ",
    make("span.quiet", facts.filter(Boolean).join(" · ")),
    rules.trim() && make("p.quiet", "These rules come from Judge by. The JSON download has them, but the text and links have the record's own."),
    said.length > 2 ? make("details", make("summary.quiet", `${said.length} remarks on the files`), said) : said,
  ];
}

function drawUnjudged(error, isWaiting, isAway) {
  if (error || isAway) return [make("h2", "Not checked"), make("p.quiet", error ?? `${AWAY} The record is kept here.`)];
  if (isWaiting) return make("h2.waiting", "Checking…");
  const how = "Paste it below, drop its file anywhere on this page, or try a sample.";
  return [make("h2", "Check a game of Casino"), make("p.quiet", `Bring its record. ${how}`)];
}

export const drawVerdict = whenChanged((answer, error, isWaiting, isAway, rules, remarks) => {
  byId("verdict").className = `verdict ${answer?.game.status ?? ""}`;
  drawPanel(byId("verdict"), answer ? drawJudged(answer, rules, remarks) : drawUnjudged(error, isWaiting, isAway), isWaiting);
});

function drawFinding(finding) {
  return make(
    `button.finding.${finding.severity}`,
    { type: "button", onclick: () => showFinding(finding) },
    make("b", finding.message),
    make("span.quiet", make("span.badge", finding.severity), " ", placeOf(finding) || finding.pointer),
    finding.source && make("code", underlined(finding, "mark")),
    finding.details.map((detail) => make("span.quiet", detail)),
    finding.hint && make("span.quiet", `Hint: ${finding.hint}`),
  );
}

export const drawFindings = whenChanged((game, isWaiting) => {
  drawPanel(byId("findings"), game?.findings.length > 0 && [make("h2", "Findings"), game.findings.map(drawFinding)], isWaiting);
});
