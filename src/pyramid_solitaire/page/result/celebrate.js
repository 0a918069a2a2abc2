/** A short fountain of suits, for a win. */

import { svg } from "../ui/dom.js";

/** @param {HTMLElement} origin */
export function celebrate(origin) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (let index = 0; index < 44; index++) {
    const href = `#suit-${"cdhs"[index % 4]}`;
    const look = { class: "spark", viewBox: "-12 -12 24 24", "aria-hidden": "true" };
    const spark = svg("svg", look, svg("use", { href }));
    const [angle, reach] = [Math.random() * 2 * Math.PI, 18 + Math.random() * 28];
    const end = `${Math.cos(angle) * reach}vmin ${Math.sin(angle) * reach}vmin`;
    origin.append(spark);
    spark.animate(
      [
        { opacity: 1, translate: "0 0" },
        { opacity: 1, offset: 0.7 },
        { opacity: 0, translate: end, rotate: `${angle}rad` },
      ],
      { duration: 1300, delay: index * 12, easing: "ease-out" },
    ).onfinish = () => spark.remove();
  }
}
