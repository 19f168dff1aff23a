// Has the service worker keep the site on this device, and says truly whether it has.

import { N_ } from "../shared/language.js";
import { site } from "./engine.js";

const NOT_KEPT = N_("Not saved for offline use. Open the page again with a good connection.");
let isKeeping = false;

/** `tell` gets a sentence to translate whenever there is news, and perhaps whether a new version is ready. */
export function keepOffline(tell) {
  const workers = navigator.serviceWorker;
  if (isKeeping) return;
  isKeeping = true;
  if (!workers) return tell(isSecureContext ? N_("This window cannot save the page for offline use.") : N_("The page works offline only from an https address."));

  const askState = () => workers.controller?.postMessage("keep");
  workers.oncontrollerchange = askState;
  workers.onmessage = ({ data: { build, isWhole } }) => {
    const isNew = isWhole && build !== site.build;
    tell(isNew ? N_("A new version is ready. Your games are kept.") : isWhole ? N_("Version {version} works offline.") : NOT_KEPT, isNew);
  };

  async function refresh() {
    askState();
    try {
      const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
      const { installing } = registration;
      installing?.addEventListener("statechange", () => installing.state === "redundant" && !registration.active && tell(NOT_KEPT));
      if (!installing) await registration.update();
      // A forced reload leaves the page without a controller.
      if (!workers.controller && !registration.installing) registration.active?.postMessage("keep");
    } catch {
      if (!workers.controller) tell(NOT_KEPT);
    }
  }
  tell(N_("Saving the page for offline use…"));
  // An installed page may stay open for weeks, so it also looks for a new version when it is shown.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", refresh);
  refresh();
}

export function offerInstalling(offer) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // the browser's own banner would cover the cards
    offer(() => event.prompt());
  });
  // An installed page is granted this without a question, and its games then outlast a full disk.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => false);
}
