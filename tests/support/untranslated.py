"""Finds the text on a page that has bypassed the catalogue, while it speaks the pseudo-language."""

import re

from support.pseudo import PSEUDO, plain_words

#: Where notation is shown, which is in the record's language.
NOTATION = "pre, code, textarea, .ghost"

_SHOWN = """(root, skipped) => {
    const found = [document.title];
    function visit(element) {
        const isBoxless = getComputedStyle(element).display === "contents";
        if (!isBoxless && !element.matches("option") && !element.checkVisibility()) return;
        if (element.matches("[translate=no], svg")) return;
        const names = ["placeholder", "aria-label", "title", "alt"];
        found.push(...names.map((name) => element.getAttribute(name)), element.validity?.customError
            && element.validationMessage);
        for (const part of ["::before", "::after"]) {
            found.push(...(getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []));
        }
        if (element.matches(skipped)) return;
        for (const node of element.childNodes) {
            if (node.nodeType === Node.TEXT_NODE) found.push(node.data);
            if (node.nodeType === Node.ELEMENT_NODE) visit(node);
        }
    }
    visit(root);
    return found.filter(Boolean);
}"""


def shown_texts(page, within="body", skipped=NOTATION):
    """Each text and attribute in sight. Folds are opened."""
    root = page.locator(within)
    root.evaluate("root => root.querySelectorAll('details').forEach(it => { it.open = true })")
    return root.evaluate(_SHOWN, skipped)


def untranslated(page, allowed=(), within="body", skipped=NOTATION):
    """Each text in sight that has a plain word, with those words.

    `allowed` holds the texts whose words may stay plain, such as the players' names.
    """
    texts = shown_texts(page, within, skipped)
    return {text: words for text in texts if (words := plain_words(text, allowed))}


def too_wide(page):
    """By how many pixels the page, and each open dialog, can be scrolled sideways."""
    script = "all => Math.max(...all.map(it => it.scrollWidth - it.clientWidth))"
    return page.locator("html, dialog[open]").evaluate_all(script)


def lengthen(context):
    """Makes each of the page's own words a third longer, as a real translation's may be."""

    def longer(said):
        if isinstance(said, list):
            return list(map(longer, said))
        word = r"\{\w+\}|([^\W\d_]+)"
        return re.sub(word, lambda it: it[0] + "é" * round(len(it[1] or "") / 3), said)

    def fulfil(route):
        catalogue = route.fetch().json()
        messages = {key: longer(said) for key, said in catalogue["messages"].items()}
        route.fulfill(json=catalogue | {"messages": messages})

    context.route(f"**/locale/{PSEUDO}.json", fulfil)
