// What stands above the editor: notices, the list of games and the verdict. And the findings, which stand below it.

import { away } from "../shared/answers.js";
import { button, byId, capital, drawPanel, fill, make, placeOf } from "../shared/dom.js";
import { unkept } from "../shared/keeping.js";
import { _, ngettext, spoken } from "../shared/language.js";
import { whenChanged } from "../shared/state.js";
import { bringBack } from "./desk.js";
import { underlined } from "./editor.js";
import { cancel } from "./opening.js";
import { fileName } from "./papers.js";
import { chooseGame, showFinding } from "./places.js";

const nameOf = (files) => (files.length > 1 ? ngettext("{count} file", "{count} files", files.length) : fileName(files[0]));
const statusOf = ({ status }) => ({ valid: _("valid"), invalid: _("invalid"), unverified: _("unverified") })[status];
const severityOf = ({ severity }) => ({ error: _("error"), warning: _("warning"), note: _("note") })[severity];

function drawNotice([drop, ...later], isAway, replaced, origin) {
  if (drop) {
    const name = nameOf(drop.files);
    const said = later.length ? ngettext("Opening {name} and {count} more…", "Opening {name} and {count} more…", later.length, { name }) : _("Opening {name}…", { name });
    return make("div.notice-bar", make("span", `${said} `, isAway && away()), button(_("Cancel"), () => cancel(drop)));
  }
  if (replaced) return make("div.notice-bar", make("span", _("The record that was here is kept.")), button(_("Undo"), () => bringBack(replaced), { id: "undo-open" }));
  return make("div.notice-bar.idle", make("span", origin));
}

export const originOf = ({ files }) => (files.length ? _("From {name}", { name: nameOf(files) }) : _("No file is open."));

/** There is always one bar, of one height, so that no notice moves the page. */
export const drawNotices = whenChanged((incoming, isAway, replaced, origin, isUnkept) => {
  fill(byId("notices"), drawNotice(incoming, isAway, replaced, origin), isUnkept && make("p.trouble", unkept(), " ", _("Download the text before you leave.")));
});

export const drawGames = whenChanged((games, index, isWaiting) => {
  const list = byId("games");
  const drawGame = (game, number) =>
    make(
      `button.${game.status}`,
      { type: "button", "aria-current": number === index && "true", onclick: () => chooseGame(number) },
      make("span.badge", statusOf(game)),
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

function drawJudged({ game, games, index }, rules, remarks, remarksIn) {
  const facts = [games.length > 0 && _("game {number} of {count}", { number: index + 1, count: games.length }), game.title, game.rules ? _("rules: {rules}", game) : _("rules: not known")];
  const said = remarks.map((remark) => make("p.quiet", { lang: remarksIn }, capital(remark)));
  // The files are not kept, so what was said of them cannot be said again in another language.
  const isFolded = said.length > (remarksIn === spoken() ? 2 : 0);
  return [
    make("h2", game.headline),
    game.result && make("p.answer", game.result),
    make("span.badge", statusOf(game)),
    " ",
    make("span.quiet", facts.filter(Boolean).join(" · ")),
    rules.trim() && make("p.quiet", _("These rules come from Judge by. The JSON download has them, but the text and links have the record's own.")),
    isFolded ? make("details", make("summary.quiet", ngettext("{count} remark on the files", "{count} remarks on the files", said.length)), said) : said,
  ];
}

function drawUnjudged(error, isWaiting, isAway) {
  if (error || isAway) return [make("h2", _("Not checked")), make("p.quiet", error ?? [away(), " ", _("The record is kept here.")])];
  if (isWaiting) return make("h2.waiting", _("Checking…"));
  return [make("h2", _("Check a game of Casino")), make("p.quiet", _("Bring its record. Paste it below, drop its file anywhere on this page, or try a sample."))];
}

export const drawVerdict = whenChanged((answer, error, isWaiting, isAway, rules, remarks, remarksIn) => {
  byId("verdict").className = `verdict ${answer?.game.status ?? ""}`;
  drawPanel(byId("verdict"), answer ? drawJudged(answer, rules, remarks, remarksIn) : drawUnjudged(error, isWaiting, isAway), isWaiting);
});

function drawFinding(finding) {
  return make(
    `button.finding.${finding.severity}`,
    { type: "button", onclick: () => showFinding(finding) },
    make("b", finding.message),
    make("span.quiet", make("span.badge", severityOf(finding)), " ", placeOf(finding) || finding.pointer),
    finding.source && make("code", underlined(finding, "mark")),
    finding.details.map((detail) => make("span.quiet", detail)),
    finding.hint && make("span.quiet", _("Hint: {hint}", finding)),
  );
}

export const drawFindings = whenChanged((game, isWaiting) => {
  drawPanel(byId("findings"), game?.findings.length > 0 && [make("h2", _("Findings")), game.findings.map(drawFinding)], isWaiting);
});
