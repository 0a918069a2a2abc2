// Steps in where the page cannot start. It needs no other file, and keeps to old syntax.

const HAS_RELOADED = "pyramid has reloaded for its files";

if (!("popover" in document.documentElement && window.CSS && CSS.supports("selector(:has(a))"))) {
  document.documentElement.classList.add("too-old");
} else {
  document.addEventListener("DOMContentLoaded", () => {
    if (document.body.dataset.started) forgetReload().catch(() => {});
    else fetchAfresh().then(reloadOnce).catch(explain);
  });
}

/** A file that was cut short stays so in the browser's cache, through any number of reloads. */
function fetchAfresh() {
  const files = [location.href, ...[...document.scripts].map(({ src }) => src).filter(Boolean)];
  return Promise.allSettled(
    files.map((file) => fetch(file, { cache: "reload" }).then((got) => got.blob())),
  );
}

function reloadOnce() {
  if (sessionStorage.getItem(HAS_RELOADED)) return explain();
  sessionStorage.setItem(HAS_RELOADED, "yes");
  location.reload();
}

/** Merely naming the storage can throw. */
function forgetReload() {
  return Promise.resolve().then(() => sessionStorage.removeItem(HAS_RELOADED));
}

function explain() {
  const note = document.getElementById("not-loaded");
  if (!note) return;
  document.body.replaceChildren(note);
  note.hidden = false;
  note.getElementsByTagName("button")[0].onclick = () => location.reload();
}
