// The director's section: the key, and then the set-up form or the event's tabs.

import { directorKey, forgetKeys, offerKey } from "../shared/director-key.js";
import { button, byId, capital, make } from "../shared/dom.js";
import { _ } from "../shared/language.js";
import { ask } from "../shared/server.js";
import { state, update, watch } from "../shared/state.js";
import { boardDialog, closeBoard, drawBoard } from "./board.js";
import { drawPlayers } from "./check-in.js";
import { address, allAnswered, feed, labelled, office, paperLink, set, siteLink, submitting } from "./office.js";
import { boardsIn, doubtIn, roundPicker, stageOf, standingsPanel, tabs, troubleBar } from "./parts.js";
import { patch } from "./patch.js";
import { closeQuestion, drawQuestion, questionDialog } from "./question.js";
import { drawRound } from "./round.js";
import { drawSettings, settingsHost } from "./settings.js";

const page = make("div");
let hasPass = true;

/** The server takes back the pass to the printed pages. If it is away, it is asked until it answers. */
async function giveUpPass() {
  await allAnswered();
  if (!directorKey()) await ask("ui/event/lock", {}).catch(() => setTimeout(giveUpPass, 3000));
}

function lock() {
  forgetKeys();
  set({ refusal: "", said: [] });
}

function drawKeyForm() {
  const onsubmit = submitting(({ key }) => (offerKey(key.value), set({ refusal: "" })));
  const field = make("input", { name: "key", type: "password", required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  return make(
    "form.panel.narrow",
    { onsubmit },
    make("h2", _("The director's screen")),
    make("p", _("The key is printed in the window where the server was started. The command {command} prints it again.", { command: "casino event codes DIR" })),
    make("div.fields", labelled(_("The director's key"), field, "wide")),
    make("div.toolbar", make("button.primary", _("Unlock")), make("a", { href: "#event" }, _("I am a player"))),
    office.refusal && make("p.trouble", { role: "alert" }, office.refusal),
  );
}

function drawPrinting(view, round) {
  const item = (link, words) => make("li", make("span", words), link);
  const ofRound = (label, kind, words) => item(paperLink(label, kind, { round }), words);
  return [
    round ? make("div.toolbar", roundPicker(view, round, (number) => set({ round: number }))) : make("p", _("There is more to print when round 1 is paired.")),
    make(
      "ul.rows",
      round > 0 && [
        ofRound(_("Pairings"), "pairings", _("Who plays at which board, to put on the wall.")),
        ofRound(_("Table slips"), "slips", _("A slip for each board, with its code and room for the score. Give each to its own table only.")),
      ],
      ofRound(_("Move sheet"), "moves", _("A blank sheet for writing down the moves.")),
      ofRound(_("Standings"), "standings", _("The standings as they are now.")),
      view.standings.rows.length > 0 && item(siteLink(), _("The standings, the rounds and the games as a web site, in a zip file.")),
    ),
    doubtIn(view) && make("p.caution", doubtIn(view)),
  ];
}

const unreachable = () =>
  address === null &&
  make("p.notice-bar.caution", { "data-key": "address" }, make("span", _("Phones cannot reach this server. To let the tables hand in, join the hall's network and start it with {option}.", { option: "--host 0.0.0.0" })));

const remarks = () =>
  office.said.length > 0 && make("div.notice-bar.said", { role: "status", "data-key": "said" }, make("span", office.said.map((line) => make("p", capital(line)))), button(_("OK"), () => set({ said: [] })));

function drawEvent(view) {
  const title = view.ready ? [make("h2", view.name), make("p.stage", stageOf(view))] : make("h2", _("Set up the event"));
  const heading = make("div.heading", { "data-key": "heading" }, make("div", title), button(_("Lock this screen"), lock));
  if (!view.ready) return [heading, unreachable()];
  const round = boardsIn(view, office.round).length ? office.round : view.round;
  const choices = { round: _("Round"), players: _("Check-in"), standings: _("Standings"), print: _("Print"), settings: _("Settings") };
  const draw = { round: drawRound, players: drawPlayers, standings: standingsPanel, print: drawPrinting }[office.tab];
  return [heading, unreachable(), tabs(_("What to show"), choices, office.tab, (tab) => set({ tab, said: [] })), remarks(), draw && make("section.panel", { "data-key": office.tab }, draw(view, round))];
}

/** Nothing of this section stays in the page while another is shown. */
function draw() {
  const [isShown, hasKey] = [state.section === "director", Boolean(directorKey())];
  if (isShown && hasPass && !hasKey) giveUpPass();
  if (isShown) hasPass = hasKey;
  feed.run(isShown && hasKey);
  const view = feed.value;
  if (!view?.ready) for (const close of [closeBoard, closeQuestion]) close();
  const waiting = () => make("div.heading", make("p.quiet", !feed.error && _("Asking the server…")), button(_("Lock this screen"), lock));
  patch(page, isShown && (hasKey ? [view ? drawEvent(view) : waiting(), troubleBar(feed)] : drawKeyForm()));
  drawSettings(view, view && (!view.ready || office.tab === "settings"));
  drawBoard();
  drawQuestion(view);
}

export function startDirector() {
  byId("director").append(page, settingsHost, boardDialog, questionDialog);
  addEventListener("storage", () => state.section === "director" && update()); // another tab may lock the screen
  watch(draw);
}
