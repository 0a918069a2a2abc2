// Chooses the language before anything is painted, and translates the markup. It needs no module,
// and keeps to old syntax, so that the notices of `guard.js` are translated too.

(() => {
  const root = document.documentElement;
  const LANGUAGES = `en ${root.dataset.languages}`.trim().split(" ");
  const KEY = `pyramid ${location.pathname.replace(/index\.html$/, "")} language`;
  const LABELS = ["aria-label", "title", "placeholder"];
  const EMPHASIS = /<(b|kbd)>(.*?)<\/\1>/;

  /** The one chosen in Options, or else the browser's first that we have. @param {string} chosen */
  function languageFor(chosen) {
    for (const tag of [chosen, ...navigator.languages]) {
      const fits = LANGUAGES.filter((each) =>
        `${tag}-`.toLowerCase().startsWith(`${each}-`.toLowerCase()),
      );
      if (fits.length) return fits.sort()[fits.length - 1];
    }
    return "en";
  }

  /** The server says what was chosen. On the web site only this browser can know so early. */
  function chosenLast() {
    if (root.dataset.chosen !== undefined) return root.dataset.chosen;
    try {
      return localStorage.getItem(KEY) || "";
    } catch {
      return "";
    }
  }

  /** Returns whether the next load will know of the choice. @param {string} chosen */
  function remember(chosen) {
    if (root.dataset.chosen !== undefined) return true;
    try {
      localStorage.setItem(KEY, chosen);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Node} node */
  function sourceOf(node) {
    if (node instanceof Text) return node.data;
    // A text's context, such as "verb|".
    if (node instanceof Comment) return node.data.endsWith("|") ? node.data : undefined;
    const { outerHTML, localName, textContent } = /** @type {Element} */ (node);
    const isEmphasis = /^(b|kbd)$/.test(localName) && outerHTML.startsWith(`<${localName}>`);
    return isEmphasis ? `<${localName}>${textContent}</${localName}>` : undefined;
  }

  /** No tag but those two is made, so a catalogue's text stays text. @param {string} text */
  function nodesOf(text) {
    const parts = text.split(EMPHASIS);
    /** @type {(string | Node)[]} */
    const nodes = [parts[0]];
    for (let at = 1; at < parts.length; at += 3) {
      const emphasis = document.createElement(parts[at]);
      emphasis.textContent = parts[at + 1];
      nodes.push(emphasis, parts[at + 2]);
    }
    return nodes;
  }

  /** It finds the texts that `_page.py` does. @type {(element: Element, messages: any) => void} */
  function translate(element, messages) {
    for (const name of LABELS) {
      const label =
        messages[`${element.getAttribute("data-context") || ""}${element.getAttribute(name)}`];
      if (label) element.setAttribute(name, label);
    }
    /** @type {ChildNode[][]} */
    const runs = [[]];
    for (const node of Array.from(element.childNodes)) {
      if (sourceOf(node) === undefined) runs.push([]);
      else runs[runs.length - 1].push(node);
    }
    const children = Array.from(element.children);
    for (const run of runs) {
      const source = run.map(sourceOf).join("");
      const text = messages[source.trim()];
      if (typeof text !== "string") continue;
      run[0].before(...nodesOf(source.replace(source.trim(), () => text)));
      for (const node of run) node.remove();
    }
    for (const child of children) {
      if (child.isConnected && !child.matches("script, style, svg")) translate(child, messages);
    }
  }

  const [wanted, title] = [languageFor(chosenLast()), document.title];
  /** @type {import("./ui/language.js").Speech} */
  const speech = {
    languages: LANGUAGES,
    wanted,
    languageFor,
    remember,
    addressOf: (language) => `${root.dataset.catalogues}${language}.js`,
    take(messages) {
      speech.messages = messages;
      document.title = title;
      // What the server says there of a bad link, the page will say again.
      /** @type {HTMLElement} */ (document.getElementById("message")).textContent = "";
      translate(root, messages);
      root.classList.remove("translating");
    },
  };
  Object.assign(window, { speech });
  if (wanted === "en") return;

  root.lang = wanted;
  root.classList.add("translating");
  document.title = "";
  // Only a script that the parser meets is sure to run after the markup and before the modules.
  document.write(`<script defer src="${speech.addressOf(wanted)}"></${"script"}>`);
  document.addEventListener("DOMContentLoaded", () => {
    if (speech.messages) return;
    root.lang = "en";
    root.classList.remove("translating");
    document.title = title;
    // A copy that was cut short would otherwise stay in the browser's cache.
    fetch(speech.addressOf(wanted), { cache: "reload" }).catch(() => {});
  });
})();
