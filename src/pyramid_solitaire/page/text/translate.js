/** Messages in the player's language. A template must be a literal, for the catalogue to find it. */

/**
 * @import { Parameter } from "../host/protocol.js"
 * @typedef {Record<string, Parameter>} Params
 * @typedef {Record<string, string | string[]>} Messages A plural has a list of its forms.
 * @typedef {{ locale: string, messages: Messages }} Catalogue
 */

// Where one English text has two meanings, a template starts with a context, as in "verb|Open".
const CONTEXT = /^[a-z]+\|/;
// These have the space after them built in.
const WIDE_STOP = /[。！？]$/;
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** @type {Catalogue} */
const catalogue = { locale: "en-GB", messages: {} };
/** They are slow to make. @type {Map<string, any>} */
const formatters = new Map();

/** Call it before any other module is loaded. @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  Object.assign(catalogue, chosen);
  formatters.clear();
}

/**
 * @template Options, Formatter
 * @param {string} name
 * @param {new (locale: string, options: Options) => Formatter} Kind
 * @param {NoInfer<Options>} options
 * @returns {Formatter}
 */
function formatter(name, Kind, options) {
  if (!formatters.has(name)) formatters.set(name, new Kind(catalogue.locale, options));
  return formatters.get(name);
}

/**
 * Translates a template such as "{card} is covered.", and fills it in.
 *
 * @param {string} template
 * @param {Params} [params]
 */
function translate(template, params) {
  const found = catalogue.messages[template];
  return filled(typeof found === "string" ? found : template.replace(CONTEXT, ""), params);
}

/**
 * Translates into the plural form that suits `count`, which is also the parameter {count}.
 *
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Params} [params]
 */
function translatePlural(one, many, count, params) {
  const [forms, english] = [catalogue.messages[one], count === 1 ? one : many];
  return filled(Array.isArray(forms) ? formFor(count, forms) : english, { ...params, count });
}

/**
 * A catalogue has a form for each kind of count up to 200, in Unicode's order. The last also serves
 * for any rarer kind, such as French has for millions.
 *
 * @type {(count: number, forms: string[]) => string}
 */
function formFor(count, forms) {
  const rules = formatter("plural", Intl.PluralRules, {});
  if (!formatters.has("kinds")) {
    const met = Array.from({ length: 201 }, (_, each) => `${rules.select(each)}`);
    formatters.set(
      "kinds",
      PLURAL_ORDER.filter((kind) => met.includes(kind)),
    );
  }
  return forms[formatters.get("kinds").indexOf(rules.select(count))] ?? forms[forms.length - 1];
}

// The catalogue gathers calls by these short names, so only a literal is ever given to them.
const t = translate;

export { t, translatePlural as tn };

/** @type {(template: string, params?: Params) => string} */
const filled = (template, params) =>
  params ? template.replace(/\{(\w+)\}/g, (_, name) => words(params[name])) : template;

/** @param {number} value */
export const figure = (value) => formatter("number", Intl.NumberFormat, {}).format(value);

/** Takes the marks out of a number as people write it: 2,400, 2.400, 2 400 or ２４００. @param {string} text */
export function plainDigits(text) {
  const plain = text.normalize("NFKC").trim();
  return /^\d{1,3}([,.'’ ]\d{3})+$/.test(plain) ? plain.replace(/\D/g, "") : plain;
}

/** @param {number} share It runs from 0 to 1. */
export const percent = (share) =>
  formatter("percent", Intl.NumberFormat, { style: "percent" }).format(share);

/** @typedef {(Parameter | false | null | undefined)[]} Items Those that are empty are left out. */

/** @param {Items} items */
const present = (items) => items.flatMap((item) => (item || item === 0 ? words(item) || [] : []));

/** Lists items as in "A, B and C". @param {Items} items */
export const allOf = (items) => formatter("and", Intl.ListFormat, {}).format(present(items));

/** Lists items as in "A, B or C". @param {Items} items */
const oneOf = (items) =>
  formatter("or", Intl.ListFormat, { type: "disjunction" }).format(present(items));

/** @type {(items: Items, join: (one: string, other: string) => string) => string} */
const joined = (items, join) =>
  present(items).reduce((one, other) => (one ? join(one, other) : other), "");

/** Lists items as in "A, B, C". In some languages `Intl` would add an "and". @param {Items} items */
export const listed = (items) =>
  // Translators: It joins the items of a list that has no "and".
  joined(items, (one, other) => t("{one}, {other}", { one, other }));

/** Lists items as in "A · B · C". @param {Items} items */
export const dotted = (items) => present(items).join(" · ");

/** Sets whole sentences one after another. @param {Items} parts */
export const sentences = (...parts) =>
  joined(parts, (one, other) => (WIDE_STOP.test(one) ? one + other : `${one} ${other}`));

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  day: { day: "numeric", month: "short" },
  date: { day: "numeric", month: "short", year: "numeric" },
  longDay: { day: "numeric", month: "long" },
  weekday: { weekday: "short" },
  month: { month: "long" },
  monthOfYear: { month: "long", year: "numeric" },
};

/**
 * Names a day on the calendar. It is no moment, so a change of time zone cannot shift it.
 *
 * @param {string} iso
 * @param {"day" | "date" | "longDay" | "weekday" | "month" | "monthOfYear"} style
 */
export const dayName = (iso, style) =>
  formatter(style, Intl.DateTimeFormat, { ...DATE_STYLES[style], timeZone: "UTC" }).format(
    new Date(iso),
  );

/** Returns the day that a week starts on, from 0 for Sunday. Where a browser cannot say, it is Monday. */
export function firstWeekday() {
  const locale = /** @type {any} */ (new Intl.Locale(catalogue.locale));
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** @param {number} milliseconds Since 1970. */
export const momentName = (milliseconds) =>
  formatter("moment", Intl.DateTimeFormat, { dateStyle: "medium", timeStyle: "short" }).format(
    milliseconds,
  );

/** These are the formats of `_engine/messages.py`. @type {Record<string, (value: any) => string>} */
const FORMATS = {
  verbatim: (text) => text,
  sentences: (parts) => sentences(...parts),
  or: oneOf,
  list: listed,
  day: (iso) => dayName(iso, "day"),
  date: (iso) => dayName(iso, "date"),
  month: (iso) => dayName(iso, "month"),
  percent: (whole) => percent(whole / 100),
};

/**
 * Writes out what the host has sent. A plain string stands as it is.
 *
 * @param {Parameter | null | undefined} sent
 * @returns {string}
 */
export function words(sent) {
  if (typeof sent === "number") return figure(sent);
  if (!sent || typeof sent === "string") return sent ?? "";
  if ("format" in sent) return FORMATS[sent.format](sent.value);
  const { template, plural, params } = sent;
  if (plural) return translatePlural(template, plural, Number(params?.count), params);
  return translate(template, params);
}
