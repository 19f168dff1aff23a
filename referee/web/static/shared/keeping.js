// Keeps the state in the browser. localStorage is left to the recorder, whose games a large file must not crowd out.

import { _ } from "./language.js";
import { state, update } from "./state.js";

const STORE = "kept";
let database = null;

export const unkept = () => _("This browser does not let the page store things, or is full.");

function opened() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("casino", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function attempt(mode, action) {
  database ??= opened();
  const transaction = (await database).transaction(STORE, mode);
  const request = action(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Never fails: a refusal is noted in the state. Safari drops the connection of a tab that has slept, hence the second try. */
async function inStore(mode, action) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      return await attempt(mode, action);
    } catch {
      database = null;
    }
  }
  if (!state.isUnkept) update({ isUnkept: true });
  return undefined;
}

/** Things of one kind, each with an `id`. They outlast the tab, and each has its own key, so two tabs never cost each other one. */
export function shelf(kind) {
  const key = (id) => `${kind}/${id}`;
  return {
    all: async () => (await inStore("readonly", (store) => store.getAll(IDBKeyRange.bound(key(""), key("\uffff"))))) ?? [],
    remove: (id, isSpared = () => false) =>
      inStore("readwrite", (store) => {
        store.get(key(id)).onsuccess = ({ target }) => target.result && !isSpared(target.result) && store.delete(key(id));
      }),
    /** `rescue` is shown what is about to be written over, and may give something to keep in its stead. */
    put: (thing, rescue = () => null) =>
      inStore("readwrite", (store) => {
        store.get(key(thing.id)).onsuccess = ({ target }) => {
          for (const each of [target.result && rescue(target.result), thing]) if (each) store.put(each, key(each.id));
        };
      }),
  };
}
