// Files and links on their way to the desk. A file is stored as it comes, and waits there for the referee to read it.

import { answers } from "../shared/answers.js";
import { capital } from "../shared/dom.js";
import { copiesOf, fileOf } from "../shared/dropping.js";
import { shelf } from "../shared/keeping.js";
import { N_, _, spoken } from "../shared/language.js";
import { ask, complain, formOf, guarded } from "../shared/server.js";
import { recordInLink } from "../shared/share.js";
import { newId, whenever } from "../shared/state.js";
import { asTyped, bringBack, openRecord } from "./desk.js";
import { amend, saying } from "./papers.js";
import { check, setCheck } from "./state.js";

const waiting = shelf("incoming");
let deskIsRead;

const named = ({ name, games, converted }) => ({ name, kind: converted ? "converted" : null, games, saveAs: name });

const askOpened = answers(({ files }) => ask("ui/open-all", formOf(files.map(fileOf))));

/** `secondTo` is the id of the desk that the files are a second sheet for. */
async function receive(files, secondTo) {
  const drop = { id: newId(), files: await copiesOf(files), secondTo };
  await waiting.put(drop);
  setCheck({ incoming: [...check.incoming, drop] });
}

export const openFiles = guarded((files) => receive(files, null));
export const openSecond = guarded((files) => receive(files, check.desk.id));
export const dropOnCheck = (files, target) => (target.closest?.("#second") ? openSecond(files) : openFiles(files));

export function cancel(drop) {
  setCheck({ incoming: check.incoming.filter((each) => each !== drop) });
  waiting.remove(drop.id);
}

function layOut({ secondTo }, opened) {
  const files = opened.files.map(named);
  if (!files.length) return complain(`${_("No game was found.")} ${opened.remarks.slice(0, 3).map(capital).join(". ")}.`);
  if (!secondTo) return openRecord(opened.text, { files, remarks: opened.remarks, remarksIn: spoken(), lineEnd: opened.line_end });
  bringBack(secondTo);
  const second = { name: files.map(({ name }) => name).join(" + "), files, written: asTyped(opened.text) };
  const remarks = opened.remarks.map((remark) => ({ text: `${capital(remark)}.`, language: spoken() }));
  return amend({ other: second.written, second }, [saying(N_("The second sheet is now {name}."), { name: second.name }), ...remarks]);
}

/** The reply about the first drop that waits. */
export const opening = () => askOpened(check.incoming.length ? [check.incoming[0]] : null);

function takeOpened({ answer, error }) {
  const [drop] = check.incoming;
  if (!answer && !error) return;
  setCheck({ incoming: check.incoming.slice(1) });
  if (error) complain(error);
  else layOut(drop, answer);
  waiting.remove(drop.id);
}

export async function openLink() {
  try {
    const linked = await recordInLink();
    if (!linked) return;
    await deskIsRead;
    const [, game = 1, deal, step] = /^([1-9]\d*)\.(\d+)\.(\d+)$/.exec(linked.place) ?? [];
    openRecord(linked.text, { files: [{ kind: "link" }], game: game - 1 }, deal ? { place: { deal: deal - 1, step: Number(step) } } : {});
  } catch (error) {
    complain(error.message);
  }
}

export async function startOpening(promise) {
  deskIsRead = promise;
  whenever(() => [opening()], takeOpened);
  await deskIsRead;
  const kept = await waiting.all();
  setCheck({ incoming: [...kept.filter(({ id }) => !check.incoming.some((drop) => drop.id === id)), ...check.incoming] });
}
