/** Takes up the catalogue that came with the page. Other modules translate as they load. */

import { useCatalogue } from "../text/translate.js";

/**
 * @typedef {object} Speech What `language.js`, in the page's head, has found.
 * @property {string[]} languages
 * @property {string} wanted The page is in it, unless its catalogue could not be loaded.
 * @property {import("../text/translate.js").Messages} [messages]
 * @property {(chosen: string) => string} languageFor
 * @property {(chosen: string) => boolean} remember
 * @property {(language: string) => string} addressOf
 * @property {(messages: import("../text/translate.js").Messages) => void} take A catalogue calls it.
 */

/** @type {Speech} */
export const speech = /** @type {any} */ (window).speech;

if (speech.messages) {
  // Mexico and Spain share their words, but not their way of writing numbers.
  const inRegion = new RegExp(`^${speech.wanted}-([A-Z]{2}|\\d{3})$`);
  const locale = navigator.languages.find((tag) => inRegion.test(tag)) ?? speech.wanted;
  useCatalogue({ locale, messages: speech.messages });
}
