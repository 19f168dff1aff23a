// Steps through a game on its published page. The pictures and all the words are in the page.
// It is a classic script, since a browser loads no module from a file.

(function () {
  "use strict";

  const byId = (id) => document.getElementById(id);
  const steps = [...document.querySelectorAll(".steps li")];
  const pictures = [];
  for (const change of JSON.parse(byId("pictures").textContent)) pictures.push({ ...pictures[pictures.length - 1], ...change });
  const deals = [...document.querySelectorAll(".steps")];
  let at = 0;

  function make(kind, ...children) {
    const element = document.createElement("span");
    element.className = kind;
    element.append(...children);
    return element;
  }

  function cards(text, lit) {
    return text.split(" ").filter(Boolean).map((card) => {
      if (card === "??") return make("card back");
      const look = `card${/[♥♦]/.test(card) ? " red" : ""}${lit.includes(card) ? " lit" : ""}`;
      return make(look, make("rank", card.slice(0, -1)), make("suit", `${card.slice(-1)}\ufe0e`)); // a letter, not an emoji
    });
  }

  function show(wanted) {
    steps[at].removeAttribute("aria-current");
    at = Math.max(0, Math.min(wanted, steps.length - 1));
    const picture = pictures[at];
    const lit = picture.lit.split(" ");
    const deal = deals.indexOf(steps[at].parentElement);
    steps[at].setAttribute("aria-current", "step");
    for (const slot of document.querySelectorAll("[data-cards]")) slot.replaceChildren(...cards(picture[slot.dataset.cards], lit));
    for (const slot of document.querySelectorAll("[data-words]")) slot.textContent = picture[slot.dataset.words];
    for (const seat of document.querySelectorAll("[data-seat]")) seat.classList.toggle("moving", seat.dataset.seat === String(picture.seat));
    byId("table").append(...picture.builds.map(([held, label]) => make("build", make("stack", ...cards(held, lit)), make("label", label))));
    byId("caption").textContent = steps[at].textContent;
    byId("deal").selectedIndex = deal;
    byId("step").value = at;
    byId("back").setAttribute("aria-disabled", at === 0);
    byId("forward").setAttribute("aria-disabled", at === steps.length - 1);
    // A page that gets shorter may scroll by itself, and move the buttons from under the finger.
    byId("replay").style.minHeight = `${byId("replay").offsetHeight}px`;
  }

  /** The address holds the deal and the move, so that a reload or a link comes back to it. */
  let timer;
  function go(wanted) {
    show(wanted);
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#${steps[at].dataset.place}`), 300);
  }
  const follow = () => show(steps.findIndex((step) => `#${step.dataset.place}` === location.hash));

  byId("back").onclick = () => go(at - 1);
  byId("forward").onclick = () => go(at + 1);
  byId("step").max = steps.length - 1;
  byId("step").oninput = () => go(Number(byId("step").value));
  byId("deal").onchange = () => go(steps.indexOf(deals[byId("deal").selectedIndex].firstElementChild));
  steps.forEach((step, number) => {
    step.onclick = () => {
      go(number);
      byId("replay").scrollIntoView();
    };
  });
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    go(at + by);
  });
  addEventListener("hashchange", follow);
  document.body.classList.add("replaying");
  byId("replay").hidden = false;
  follow();
})();
