// The director's key, as this browser remembers it. A new one is tried first, so that a wrong link costs no right key.

import { erase, read, write } from "./store.js";

const KEYS = "casino.director";

const keys = () => [read(KEYS)].flat().filter((key) => typeof key === "string");

export const directorKey = () => keys()[0];
export const offerKey = (key) => write(KEYS, [key, ...keys().filter((other) => other !== key)].slice(0, 3));
export const dropKey = (key) => write(KEYS, keys().filter((other) => other !== key));
export const forgetKeys = () => erase(KEYS);

export function takeKeyFromAddress() {
  const [name, key] = location.hash.slice(1).split("/");
  if (name !== "director" || !key) return;
  history.replaceState(null, "", "#director");
  offerKey(key);
}
