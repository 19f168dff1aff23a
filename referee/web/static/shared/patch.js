// Makes elements, and brings the page to match them. The elements on the page are kept, so a redraw costs no typing, focus or tap.
// Whatever a user wrote goes in as text, never as markup.

const FIELDS = "input:not([type=checkbox], [type=radio], [type=file]), select, textarea";
const isAttribute = (name, element) => !/^(on.*|key|effect|keepsHeight|style|checked)$/.test(name) && !(name === "value" && element.matches(FIELDS));

export const areSame = (some, others) => Boolean(some && others) && some.length === others.length && some.every((value, at) => value === others[at]);

const dispatch = (event) => event.currentTarget.props[`on${event.type}`]?.(event);

/**
 * An element: make("p#id.quiet", {onclick}, "text", child). A child that is false is left out, and "svg:path" is an SVG element.
 * Some props are no attributes:
 * - `value` and `checked` are what a field shows, and `style` is an object.
 * - `key` tells the element from its siblings, if its id, name or first class does not.
 * - `effect` is [action, ...values]. The action gets the element on the page, when that is new and when the values change.
 * - `keepsHeight` keeps it from shrinking or hiding, so that nothing below it moves.
 */
export function make(spec, ...children) {
  const [start, ...classes] = spec.split(".");
  const [tag, id] = start.split("#");
  const element = tag.startsWith("svg:") ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4)) : document.createElement(tag);
  element.props = children[0]?.constructor === Object ? children.shift() : {};
  const { value, ...props } = element.props;
  for (const [name, given] of Object.entries({ id, class: classes.filter(Boolean).join(" ") || null, ...props, value })) {
    if (given !== false && given != null && isAttribute(name, element)) element.setAttribute(name, given);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const identity = (node) => `${node.nodeName} ${node.props?.key ?? (node.getAttribute?.("id") || node.getAttribute?.("name") || (node.localName !== "button" && node.classList?.[0]) || "")}`;

/** A field is written to only if it differs, since any writing costs it its caret and its own undo. */
function takeProps(element, props, before, effects) {
  element.props = props;
  for (const name of Object.keys(props)) if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch);
  for (const [name, value] of Object.entries(props.style ?? {})) element.style.setProperty(name, value);
  if (props.value !== undefined && element.matches(FIELDS) && element.value !== String(props.value)) element.value = props.value;
  if (props.checked !== undefined) element.checked = props.checked;
  if (props.effect && !areSame(props.effect.slice(1), before?.effect?.slice(1))) effects.push(() => props.effect[0](element));
}

function adopt(node, effects) {
  for (const child of node.childNodes) adopt(child, effects);
  if (node.props) takeProps(node, node.props, null, effects);
  return node;
}

/** Whether it is `open` is left to the user. */
function patchNode(old, fresh, effects) {
  if (!old.attributes) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const { keepsHeight } = fresh.props ?? {};
  if (keepsHeight || old.props?.keepsHeight) old.style.minHeight = keepsHeight ? `${old.getBoundingClientRect().height}px` : "";
  if (keepsHeight) fresh.hidden &&= old.hidden;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !["open", "style"].includes(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  patchChildren(old, fresh, effects);
  takeProps(old, fresh.props ?? {}, old.props, effects);
  return old;
}

function patchChildren(parent, wanted, effects) {
  const spare = new Map([...parent.childNodes].map((node) => [identity(node), []]));
  for (const node of parent.childNodes) spare.get(identity(node)).push(node);
  const nodes = [...wanted.childNodes].map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    return old ? patchNode(old, fresh, effects) : adopt(fresh, effects);
  });
  for (const node of [...spare.values()].flat()) {
    node.props = {};
    node.close?.(); // a dialog gives the focus back only when it is closed
    node.remove();
  }
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** A part with `data-anchor` and the focus stays where it is on the screen, since Safari has no scroll anchoring. */
export function patch(root, ...children) {
  const [effects, anchor] = [[], document.activeElement?.closest("[data-anchor]")];
  const top = anchor?.getBoundingClientRect().top;
  patchChildren(root, make("div", children), effects);
  if (anchor?.isConnected && top < innerHeight) scrollBy(0, anchor.getBoundingClientRect().top - top);
  for (const effect of effects) effect();
}
