// Steps in where the page cannot start. It needs no other file, and keeps to old syntax.

if (!("popover" in document.body && window.CSS && CSS.supports("selector(:has(a))"))) {
  document.body.className = "too-old";
} else {
  document.addEventListener("DOMContentLoaded", fetchAfreshIfBroken);
}

/** A file that was cut short stays so in the browser's cache, through any number of reloads. */
function fetchAfreshIfBroken() {
  if (document.body.dataset.started) return;
  const files = [location.href, ...[...document.scripts].map(({ src }) => src).filter(Boolean)];
  const fetched = files.map((file) => fetch(file, { cache: "reload" }).then((got) => got.blob()));
  Promise.allSettled(fetched).then(reloadOnce).catch(explain);
}

function reloadOnce() {
  const key = "pyramid reloaded for its files";
  if (Date.now() - Number(sessionStorage.getItem(key)) < 20000) return explain();
  sessionStorage.setItem(key, String(Date.now()));
  location.reload();
}

function explain() {
  const note = /** @type {HTMLElement} */ (document.getElementById("not-loaded"));
  document.body.replaceChildren(note);
  note.hidden = false;
  note.addEventListener(
    "click",
    (event) => event.target instanceof HTMLButtonElement && location.reload(),
  );
}
