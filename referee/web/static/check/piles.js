// The form that scores a deal from its piles, by writing them as a record.

import { LANGUAGES } from "../recorder/vocabulary.js";
import { cardText } from "../shared/cards.js";
import { byId, fill, make, setValue } from "../shared/dom.js";
import { tabNote } from "../shared/keeping.js";
import { _, spoken } from "../shared/language.js";
import { notationOf } from "../shared/server.js";
import { state, update, watch, whenChanged } from "../shared/state.js";
import { openRecord } from "./desk.js";
import { spokenAlphabet } from "./samples.js";

const dialog = byId("piles");
const form = dialog.querySelector("form");
const trouble = form.querySelector(".trouble");
const note = tabNote("piles");
const counts = () => ({ card_count: _("Cards"), spade_count: _("Spades"), sweep_count: _("Sweeps") });
const untouched = () => ({ rules: "standard", sides: "2", ...Object.fromEntries([..."ABCD"].map((side, at) => [`name${at}`, _("Side {side}", { side })])) });

/** A side's field is known by its name and the side's number. */
const keyOf = (field) => field.name + (field.dataset.side ?? "");
const typed = (key) => state.piles[key] ?? untouched()[key] ?? "";
const names = () => Array.from({ length: Number(typed("sides")) }, (_none, side) => typed(`name${side}`).trim().replace(/\s+/g, " "));

function drawSide(side) {
  const field = (name, label, more) => make("label", label, make("input", { name, "data-side": side, autocomplete: "off", ...more }));
  return make(
    "div.fields.pile",
    { role: "group", "aria-label": _("Side {side}", { side: side + 1 }) },
    field("name", _("Name"), { required: true }),
    Object.entries(counts()).map(([name, label]) => field(name, label, { type: "number", inputmode: "numeric", min: 0, required: name !== "sweep_count" })),
  );
}

const drawSides = whenChanged((count) => fill(byId("pile-rows"), Array.from({ length: count }, (_none, side) => drawSide(side))));

const drawPrizes = whenChanged((prizes, ...sides) => {
  const choice = (label, name, none, required) =>
    make("label", label, make("select", { name, required }, make("option", { value: "" }, none), sides.map((side, value) => make("option", { value }, side))));
  const cards = prizes?.map((card) => choice(cardText(card, spokenAlphabet()), card, _("Whose?"), true));
  fill(byId("pile-prizes"), cards ?? make("p.quiet.wide", _("The cards that score come when the referee is ready.")), choice(_("Took last"), "last", _("Not known"), false));
});

function draw() {
  if (!dialog.open) return;
  drawSides(names().length);
  drawPrizes(state.setup?.prizes, ...names());
  for (const field of form.querySelectorAll("[name]")) setValue(field, typed(keyOf(field)));
  form.querySelector(".primary").disabled = !state.setup;
}

function recordOf() {
  const entries = names().map((player, side) => ({
    type: "pile",
    player,
    cards: state.setup.prizes.filter((card) => typed(card) === String(side)),
    last: typed("last") === String(side),
    ...Object.fromEntries(
      Object.keys(counts())
        .filter((name) => typed(name + side) !== "")
        .map((name) => [name, Number(typed(name + side))]),
    ),
  }));
  const tags = [{ name: "Rules", value: typed("rules") }, ...(spokenAlphabet() === "english" ? [] : [{ name: "Cards", value: spokenAlphabet() }])];
  const language = spoken() !== "en" && LANGUAGES.includes(spoken()) && { language: spoken() };
  return { ...language, players: names(), tags, deals: [{ number: 1, entries }] };
}

function setPiles(piles) {
  trouble.hidden = true;
  note.write(piles);
  update({ piles });
}

async function score() {
  const { piles } = state;
  try {
    const text = await notationOf(recordOf());
    if (!dialog.open || piles !== state.piles) return;
    dialog.close();
    openRecord(text);
  } catch (error) {
    Object.assign(trouble, { hidden: false, textContent: error.message });
  }
}

export function startPiles() {
  update({ piles: note.read() ?? {} });
  watch(draw);
  byId("piles-open").onclick = () => {
    dialog.showModal();
    draw();
  };
  form.oninput = ({ target }) => setPiles({ ...state.piles, [keyOf(target)]: target.value });
  form.onreset = (event) => {
    event.preventDefault();
    setPiles({});
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    score();
  };
}
