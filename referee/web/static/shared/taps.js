// Drops the second half of a double tap, so that it neither repeats the first nor falls on what has appeared in its place.

/** In milliseconds and pixels. A mouse's clicks are counted by the browser, but Safari does not count taps. */
const [SOON, NEAR] = [400, 30];
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

const controlAt = (target) => (target.closest(TYPED_IN) ? null : (target.closest("label") ?? target.closest("button, a, summary, select, input")));

/** The last click that was let through, and how the present one began. */
const taps = { last: {}, isSecond: false, isMouse: false, isEcho: false };

function isEcho({ target, detail }) {
  const [control, { last }] = [controlAt(target), taps];
  if (!detail || !control || !last.control || !(taps.isMouse ? detail > 1 : taps.isSecond)) return false;
  if (control === last.control) return !control.hasAttribute("data-repeats");
  return !last.control.contains(document.elementFromPoint(last.x, last.y)); // or else it is a quick tap on the next key
}

function guard(event) {
  if (event.type === "mousedown") taps.isEcho = isEcho(event);
  if (taps.isEcho && event.detail) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && event.isTrusted) {
    taps.last = { control: controlAt(event.target), x: event.clientX, y: event.clientY, time: event.timeStamp };
  }
}

function press({ pointerType, clientX, clientY, timeStamp }) {
  const { x, y, time } = taps.last;
  taps.isMouse = pointerType === "mouse";
  taps.isSecond = timeStamp - time < SOON && Math.hypot(clientX - x, clientY - y) < NEAR;
}

export function guardTaps() {
  addEventListener("pointerdown", press, true);
  for (const type of ["mousedown", "click"]) addEventListener(type, guard, true);
}
