// How phones find the event, whether any has, and the director's other device.

import { labelled } from "../shared/dom.js";
import { draftOf, formOver, submitting } from "../shared/forms.js";
import { _ } from "../shared/language.js";
import { make } from "../shared/patch.js";
import { act, actor, change, subjectOf } from "./office.js";

export const qrPicture = (svg, label) => make("div", { role: "img", "aria-label": label }, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);

function drawReach({ address, is_reached }) {
  if (!address) return null;
  if (is_reached) return make("p", { role: "status" }, make("span.badge.valid", _("Phones get through")));
  const tips = [
    _("The phone must be on the same Wi-Fi as this computer. A guest network often keeps its devices apart; a phone's hotspot does not."),
    _("Let Python through this computer's firewall. Windows asks only once, and blocks it on a network that is marked Public."),
    _("Turn off mobile data on the phone. If the Wi-Fi has no internet, a phone may use that instead."),
    _("Turn off any VPN, on the phone and on this computer, or choose another address below."),
  ];
  return [make("p", { role: "status" }, make("span.badge.warning", _("No phone has got through yet"))), make("p", _("Scan the code with a phone. If the page does not open, try these:")), make("ul", tips.map((tip) => make("li", tip)))];
}

function drawAddress({ settings, network: { address, adapters } }) {
  const save = (chosen) => change("settings", { address: chosen });
  const isPublic = settings.address.includes("://");
  const choices = [["", _("The usual one")], ...Object.entries(adapters).map(([host, name]) => [host, name ? `${host} (${name})` : host])];
  const picked = formOver({ adapter: settings.address in adapters ? settings.address : "" }, ({ adapter }) => act(() => save(adapter)));
  const typed = draftOf(subjectOf("address"), { address: isPublic ? settings.address : "" });
  const onsubmit = submitting(() => act(() => save(typed.values.address.trim()).then(() => typed.reset())));
  return [
    address && make("div.code", make("div", make("img", { src: `ui/event/address.svg?${new URLSearchParams({ for: address })}`, alt: _("A QR code of the event's address") })), make("p#phones-address", address)),
    !isPublic && choices.length > 2 && make("div.fields", labelled(_("This computer's address, for the slips"), picked.menu("adapter", choices), "wide")),
    make(
      "form",
      { onsubmit },
      make("div.fields", labelled(_("A public address, if the event is behind a proxy"), typed.input("address", { type: "url", maxlength: 200, placeholder: "https://", autocapitalize: "off" }), "wide")),
      make("div.toolbar", actor(_("Save the address")), make("span.quiet", _("After a change of address, print the slips again."))),
    ),
  ];
}

function drawDevice({ device, is_laptop }) {
  const letIn = (label, isIn) => actor(label, () => act(() => change("let-in", { in: isIn })));
  if (!device) return [make("p", _("This screen opens on this computer only. Another device gets a key of its own, which someone who listens on the Wi-Fi could read.")), letIn(_("Let another device in"), true)];
  return [is_laptop && make("div.code", qrPicture(device.svg, _("A QR code that opens the director's screen")), make("b#device-key", device.key), make("p.quiet", _("Scan it with your own device, and show it to nobody else."))), letIn(_("Shut the other device out"), false)];
}

export const drawPhones = (view) => [drawReach(view.network), drawAddress(view), make("h3", _("The director's other device")), drawDevice(view.network)];
