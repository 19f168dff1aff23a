// The director's section: the key, and then the set-up form or the event's tabs.

import { leftOut, roundPicker, shownRound, stageOf, standingsPanel, tabs, troubleBar } from "../hall/parts.js";
import { directorKey, forgetKeys, offerKey } from "../shared/director-key.js";
import { button, capital, labelled } from "../shared/dom.js";
import { formOver, submitting } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { ask } from "../shared/server.js";
import { state, whenever } from "../shared/state.js";
import { drawBoard } from "./board.js";
import { drawPlayers } from "./check-in.js";
import { allAnswered, door, feed, office, paperLink, set, siteLink } from "./office.js";
import { drawPhones } from "./phones.js";
import { drawQuestion } from "./question.js";
import { drawRound } from "./round.js";
import { drawSettings } from "./settings.js";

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
  const onsubmit = submitting(() => (offerKey(office.key), set({ key: "", refusal: "" })));
  const field = formOver(office, set).input("key", { type: "password", required: true, autocapitalize: "characters", spellcheck: "false" });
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

const drawShutDoor = () =>
  make(
    "section.panel.narrow",
    make("h2", _("The director's screen")),
    make("p", _("This screen opens on the computer that runs the event. To use it here, open Phones there, and choose Let another device in.")),
    make("a", { href: "#event" }, _("I am a player")),
  );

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
    leftOut(view),
  ];
}

const OPEN_TO_ALL = "--host 0.0.0.0";

function unreachable({ network }) {
  const said = _("Phones cannot reach this server. To let the tables hand in, join the hall's network and start it with {option}.", { option: OPEN_TO_ALL });
  const [before, after] = said.split(OPEN_TO_ALL);
  return !network.address && make("p.notice-bar.caution", { key: "address" }, make("span", before, make("code.option", OPEN_TO_ALL), after));
}

const remarks = () =>
  office.said.length > 0 && make("div.notice-bar.said", { role: "status", key: "said" }, make("span", office.said.map((line) => make("p", capital(line)))), button(".small", _("OK"), () => set({ said: [] })));

function drawEvent(view) {
  const title = view.ready ? [make("h2", view.name), make("p.stage", stageOf(view))] : make("h2", _("Set up the event"));
  const heading = make("div.heading", { key: "heading" }, make("div", title), button(".small", _("Lock this screen"), lock));
  if (!view.ready) return [heading, unreachable(view), drawSettings(view)];
  const round = shownRound(view, office.round);
  const choices = { round: _("Round"), players: _("Check-in"), standings: _("Standings"), print: _("Print"), phones: _("Phones"), settings: _("Settings") };
  const draw = { round: drawRound, players: drawPlayers, standings: standingsPanel, print: drawPrinting, phones: drawPhones }[office.tab];
  return [heading, unreachable(view), tabs(_("What to show"), choices, office.tab, (tab) => set({ tab, said: [], round: tab === office.tab ? office.round : null })), remarks(), draw ? make("section.panel", { key: office.tab }, draw(view, round)) : drawSettings(view)];
}

export function drawDirector() {
  if (door.value && !door.value.may_direct) return drawShutDoor();
  if (!directorKey()) return drawKeyForm();
  const view = feed.value;
  const waiting = () => make("div.heading", make("p.quiet", !feed.error && !door.error && _("Asking the server…")), button(".small", _("Lock this screen"), lock));
  return [view ? drawEvent(view) : waiting(), troubleBar(door.value ? feed : door), view?.ready && [drawBoard(), drawQuestion(view)]];
}

whenever(() => [state.section === "director" && !directorKey()], (isLocked) => isLocked && giveUpPass());
