// The Check section: a record goes in, and its verdict, sheet, replay and report are drawn.

import { drawReport, repaired } from "./dispute.js";
import { byId, capital, debounced, download, fill, make, onFiles, placeOf } from "./dom.js";
import { markFindings, startEditor, underlined } from "./editor.js";
import { startPiles } from "./piles.js";
import { reveal, setGame, showLine, startReplay } from "./replay.js";
import { ask, complain, guarded, latestOnly, send } from "./server.js";
import { drawSheet } from "./sheet.js";

const text = byId("text");
const askView = latestOnly();
const askReport = latestOnly();
let view = null;
let index = 0;
let remark = null;

const question = () => ({ text: text.value, game: index, rules: byId("rules").value.trim() || undefined });
const disputed = () => ({ ...question(), other: byId("other").value });

function drawVerdict(game) {
  const banner = byId("verdict");
  banner.className = `verdict ${game?.status ?? ""}`;
  if (!game) {
    const how = "Paste it below, drop its file anywhere on this page, or try a sample.";
    return fill(banner, make("h2", "Check a game of Casino"), make("p.quiet", `Bring its record. ${how}`));
  }
  const facts = [game.title, `rules: ${game.rules ?? "not known"}`, remark].filter(Boolean).join(" · ");
  fill(banner, make("h2", game.headline), game.result && make("p.answer", game.result), make("span.badge", game.status), " ", make("span.quiet", facts));
}

function drawFinding(finding) {
  const onclick = () => {
    showLine(finding.at, { lit: finding.cards });
    reveal();
  };
  return make(
    `button.finding.${finding.severity}`,
    { type: "button", onclick },
    make("b", finding.message),
    make("span.quiet", make("span.badge", finding.severity), " ", placeOf(finding) || finding.pointer),
    finding.source && make("code", underlined(finding, "mark")),
    finding.details.map((detail) => make("span.quiet", detail)),
    finding.hint && make("span.quiet", `Hint: ${finding.hint}`),
  );
}

function drawGames(games) {
  const drawGame = (game, number) =>
    make(
      `button.${game.status}`,
      { type: "button", "aria-current": number === index && "true", onclick: () => choose(number) },
      make("span.badge", game.status),
      ` ${game.title} `,
      make("span.quiet", game.outcome),
    );
  const hadFocus = byId("games").contains(document.activeElement);
  byId("games").hidden = !games.length;
  fill(byId("games"), games.map(drawGame));
  if (hadFocus) byId("games").children[index]?.focus();
}

function choose(number) {
  index = number;
  return check(false);
}

/** `keep` is for a record that is being edited: the replay and the sheet stay where they are. */
const check = guarded(async (keep) => {
  const isEmpty = !text.value.trim();
  const answer = await askView(!isEmpty && "ui/view", question()).catch((error) => error);
  if (answer === null) return;
  if (answer instanceof Error) {
    drawGame(null, keep); // the old verdict is not about this text
    throw answer;
  }
  drawGame(answer, keep);
  if (view) await report();
});

function drawGame(answer, keep) {
  view = answer || null;
  index = view?.index ?? 0;
  const game = view?.game;
  const findings = game?.findings ?? [];
  drawVerdict(game);
  drawGames(view?.games ?? []);
  drawSheet(game, keep);
  markFindings(findings);
  setGame(game, keep);
  byId("findings").hidden = !findings.length;
  fill(byId("findings"), make("h2", "Findings"), findings.map(drawFinding));
  byId("downloads").hidden = byId("dispute").hidden = !game;
}

async function report() {
  const answer = await askReport("ui/dispute", disputed());
  if (answer) drawReport(answer, { onapply: applyRepair, onrules: judgeBy });
}

function applyRepair(edits) {
  const mended = repaired(text.value, edits);
  if (mended === null) return complain("The record has changed since this was suggested.");
  const before = text.value;
  text.value = mended;
  check(true).then(() => {
    const onclick = () => {
      text.value = before;
      check(true);
    };
    const undo = make("button.small", { type: "button", onclick }, "Undo");
    byId("report").prepend(make("p.quiet", "The repair is in the editor; your file is unchanged. ", undo));
  });
}

function judgeBy(rules) {
  byId("rules").value = rules;
  check(true);
}

export function showRecord(record, said = null) {
  [text.value, remark] = [record, said];
  text.scrollTop = 0;
  byId("other").value = byId("rules").value = "";
  return choose(0);
}

export const openFiles = guarded(async (files) => {
  const opened = await Promise.all(files.map((file) => ask("ui/open", file)));
  const said = opened.find((file) => file.remark)?.remark;
  // A file's first game may lack its Game line, which it needs after another game.
  const own = ({ text }, number) => (number && !/^\s*game\s*\d*\s*(#.*)?$/im.test(text) ? `Game\n${text}` : text);
  byId("sample").value = "";
  await showRecord(opened.map(own).join("\n"), said);
});

const save = (to, ending) =>
  guarded(async () => {
    const response = await send(`v1/convert?to=${to}`, text.value);
    download(`${view.games.length ? "games" : view.game.title}.${ending}`, await response.blob());
  });

export function startCheck({ samples, prizes }) {
  const picker = byId("sample");
  picker.append(...samples.map(({ name }) => make("option", { value: name }, capital(name.replace("-", " ")))));
  picker.onchange = () => picker.value && showRecord(samples.find(({ name }) => name === picker.value).text);
  onFiles(byId("open"), openFiles);
  onFiles(
    byId("open-other"),
    guarded(async ([file]) => {
      byId("other").value = (await ask("ui/open", file)).text;
      await report();
    }),
  );
  byId("other").oninput = debounced(guarded(report));
  byId("rules").onchange = () => check(true);
  byId("save-text").onclick = save("text", "casino");
  byId("save-json").onclick = save("json", "json");
  byId("save-report").onclick = guarded(async () => {
    const response = await send("ui/dispute", { ...disputed(), format: "html" });
    download(`${view.game.title} report.html`, await response.blob());
  });
  startEditor({
    onedit: debounced(() => check(view !== null)),
    online: async (line) => {
      const number = view?.games.findLastIndex((game) => game.line <= line) ?? -1;
      if (number >= 0 && number !== index && view.game.is_text) {
        index = number;
        await check(true);
      }
      showLine(line, { scroll: false });
    },
  });
  startReplay();
  startPiles(prizes, showRecord);
  check(false);
}
