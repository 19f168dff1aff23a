// What stands above the editor: notices, the list of games and the verdict. And the findings, which stand below it.

import { rulesInWords } from "../rules/form.js";
import { away } from "../shared/answers.js";
import { button, capital, notice, panel, placeOf, reveal, unbroken } from "../shared/dom.js";
import { unkept } from "../shared/keeping.js";
import { _, ngettext, spoken } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { state } from "../shared/state.js";
import { bringBack } from "./desk.js";
import { underlined } from "./editor.js";
import { report } from "./judged.js";
import { cancel, opening } from "./opening.js";
import { fileName, unmerged } from "./papers.js";
import { chooseGame, showFinding } from "./places.js";
import { check } from "./state.js";

const nameOf = (files) => (files.length > 1 ? ngettext("{count} file", "{count} files", files.length) : fileName(files[0]));
const statusOf = ({ status }) => ({ valid: _("valid"), invalid: _("invalid"), unverified: _("unverified") })[status];
const severityOf = ({ severity }) => ({ error: _("error"), warning: _("warning"), note: _("note") })[severity];

function drawNotice({ desk: { files, replaced }, earlier, incoming: [drop, ...later] }) {
  if (drop) {
    const name = nameOf(drop.files);
    const said = later.length ? ngettext("Opening {name} and {count} more…", "Opening {name} and {count} more…", later.length, { name }) : _("Opening {name}…", { name });
    return notice([`${said} `, opening().isAway && away()], button("#cancel-open.small", _("Cancel"), () => cancel(drop)));
  }
  if (earlier.some(({ id }) => id === replaced)) return notice(_("The record that was here is kept."), button("#undo-open.small", _("Undo"), () => bringBack(replaced)));
  return make("div.notice-bar.idle", make("span", files.length ? _("From {name}", { name: nameOf(files) }) : _("No file is open.")));
}

/** There is always one bar, of one height, so that no notice moves the page. */
export const drawNotices = () => make("div#notices", { role: "status" }, drawNotice(check), state.isUnkept && make("p.trouble", unkept(), " ", _("Download the text before you leave.")));

function showChosen(list) {
  const chosen = list.querySelector("[aria-current]");
  if (chosen) list.scrollTop = Math.min(chosen.offsetTop, Math.max(list.scrollTop, chosen.offsetTop + chosen.offsetHeight - list.clientHeight));
}

export function drawGames({ games, index, isWaiting }) {
  const drawGame = (game, at) =>
    button(`.${game.status}`, [make("span.badge", statusOf(game)), ` ${game.title} `, make("span.quiet", game.outcome)], () => chooseGame(at), { "aria-current": at === index && "true" });
  return panel("div#games.games", games?.length > 0 && games.map(drawGame), isWaiting && !games, { role: "group", "aria-label": _("Games in the file"), effect: [showChosen, games, index] });
}

/** While the text has another sheet of the game, nothing is called right until the two have been compared. */
function comparison({ twin, index }) {
  if (twin === null || check.desk.other.trim() || unmerged(check.desk, index)) return null;
  const count = report().answer?.differences.length;
  if (count === undefined) return { isOpen: true, said: report().error ?? _("Two sheets of one game are being compared…") };
  return { isOpen: count > 0, said: count ? ngettext("Two sheets of one game differ in {count} place.", "Two sheets of one game differ in {count} places.", count) : _("Two sheets of one game agree.") };
}

function drawJudged({ game, games, index }, compared) {
  const { rules, remarks, remarksIn = "en" } = check.desk;
  const place = { number: index + 1, count: games.length };
  const ruleSet = rules ? rulesInWords(rules) : game.rules;
  const facts = [games.length > 0 && (compared && games.length === 2 ? _("sheet {number} of {count}", place) : _("game {number} of {count}", place)), game.title, ruleSet ? _("rules: {rules}", { rules: ruleSet }) : _("rules: not known")];
  const said = remarks.map((remark) => make("p.quiet", { lang: remarksIn }, capital(remark)));
  // The files are not kept, so what was said of them cannot be said again in another language.
  const isFolded = said.length > (remarksIn === spoken() ? 2 : 0);
  return [
    make("h2", unbroken(compared?.isOpen ? compared.said : game.headline)),
    compared && make("p.answer", compared.isOpen ? [report().answer?.answer, " ", button("#compare.small", _("See where"), () => reveal("#dispute"))] : compared.said),
    !compared?.isOpen && game.result && make("p.answer", game.result),
    make("span.badge", statusOf(game)),
    " ",
    make("span.quiet", facts.filter(Boolean).join(" · ")),
    rules && make("p.quiet", _("These rules come from Judge by. The JSON download has them, but the text and links have the record's own.")),
    isFolded ? make("details", make("summary.quiet", ngettext("{count} remark on the files", "{count} remarks on the files", said.length)), said) : said,
  ];
}

function drawUnjudged({ error, isWaiting, isAway }) {
  if (error || isAway) return [make("h2", _("Not checked")), make("p.quiet", error ?? [away(), " ", _("The record is kept here.")])];
  if (isWaiting) return make("h2.waiting", _("Checking…"));
  return [make("h2", _("Check a game of Casino")), make("p.quiet", _("Bring its record. Paste it below, drop its file anywhere on this page, or try a sample."))];
}

export function drawVerdict(reply) {
  const { answer, isWaiting } = reply;
  const compared = answer && comparison(answer);
  const tone = compared?.isOpen && answer.game.status === "valid" ? "warning" : (answer?.game.status ?? "");
  return panel(`section#verdict.verdict.${tone}`, answer ? drawJudged(answer, compared) : drawUnjudged(reply), isWaiting, { "aria-live": "polite" });
}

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

export const drawFindings = ({ game, isWaiting }) =>
  panel("section#findings.panel", game?.findings.length > 0 && [make("h2", _("Findings")), game.findings.map(drawFinding)], isWaiting, { "aria-label": _("Findings") });
