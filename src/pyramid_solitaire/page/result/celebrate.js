/** A win's shower of suits and cards. A feat's is golden, and lasts longer. */

import { RANKS, SUITS } from "../text/cards.js";
import { cardFace } from "../ui/card-face.js";
import { html, svg } from "../ui/dom.js";

const PIECES = { brief: 30, win: 52, feat: 130 };

/** @param {number} reach */
const within = (reach) => (2 * Math.random() - 1) * reach;

/** @param {number} index */
function spark(index) {
  const look = { class: "spark", viewBox: "-12 -12 24 24" };
  return svg("svg", look, svg("use", { href: `#suit-${SUITS[index % 4]}` }));
}

/** @param {number} index */
const flyingCard = (index) =>
  html("span", { class: "flying" }, cardFace(RANKS[index % 13] + SUITS[index % 4]));

/**
 * Throws it up from below the table, to fall back there.
 *
 * @param {Element} piece
 * @param {number} delay
 */
function toss(piece, delay) {
  const [across, height, spin] = [within(70), 72 + within(40), within(400)];
  const flight = piece.animate(
    [
      { translate: "0 0", rotate: "0deg", easing: "cubic-bezier(0.2, 0.6, 0.4, 1)" },
      { translate: `${across * 0.7}vw ${-height}vh`, easing: "cubic-bezier(0.6, 0, 0.8, 0.5)" },
      { translate: `${across}vw 0`, rotate: `${spin}deg` },
    ],
    { duration: 2200, delay },
  );
  return flight.finished;
}

/**
 * @param {HTMLElement} card It stays in front, and can be used meanwhile.
 * @param {keyof typeof PIECES} occasion A brief one is over the next board of a run.
 */
export function celebrate(card, occasion) {
  const isFeat = occasion === "feat";
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pieces = Array.from({ length: PIECES[occasion] }, (_, index) =>
    index % (isFeat ? 5 : 2) || occasion === "brief" ? spark(index >> 1) : flyingCard(index >> 1),
  );
  const shower = html("div", { class: "shower", "aria-hidden": "true" }, ...pieces);
  shower.classList.add(occasion);
  card.before(shower);
  const flights = pieces.map((piece, index) => toss(piece, index * 22));
  void Promise.allSettled(flights).then(() => shower.remove());
}
