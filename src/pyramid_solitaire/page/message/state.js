/** What the page is saying: the message line, the offers beside it, and a screen's alert. */

import { hasGradeToShow } from "../facts/state.js";
import { t, words } from "../text/translate.js";
import { changeInWords } from "./narration.js";

/**
 * @import { On, State, View } from "../store.js"
 * @typedef {Omit<import("../host/protocol.js").Offer, "label"> & { label: import("../host/protocol.js").Parameter }} Offer
 */

export const NO_ALERT = { text: "" };

// Each is a new object whenever it is said, so that a screen reader hears it again.
export const initial = {
  message: { text: "", isTrouble: false },
  /** For the dialog or the review in front. */
  alert: NO_ALERT,
  /** They last until the view next changes, and never block play. */
  offers: /** @type {Offer[]} */ ([]),
  /** For a screen reader alone: what sighted players see happen. */
  narration: { text: "" },
};

/** @param {import("../host/protocol.js").Parameter} text */
export const saying = (text) => ({ message: { text: words(text), isTrouble: false } });

/** @param {Offer} offer */
export const offerKey = ({ does, body }) => `${does} ${JSON.stringify(body)}`;

/** Adds those that are new. Only the latest advice stands out. @type {(offers: Offer[], more: Offer[]) => Offer[]} */
export function withOffers(offers, more) {
  const added = more.filter((each) => !offers.some((had) => offerKey(had) === offerKey(each)));
  const isOutdone = added.some((each) => each.is_primary);
  return [...offers.map((each) => (isOutdone ? { ...each, is_primary: false } : each)), ...added];
}

/** @type {Offer} */
const REVIEW = {
  label: t("Review"),
  does: "review",
  body: {},
  is_primary: false,
  afterwards: null,
  note: null,
};

/** Returns the offers of the card that ends the game. @param {State} state */
function cardsOffers({ view, result }) {
  const [wayBack, next] = [result?.found?.way_back, result?.found?.next_game ?? view?.next_game];
  if (!result || !next) return [];
  return wayBack ? [wayBack, REVIEW, { ...next, is_primary: false }] : [REVIEW, next];
}

/** Returns every offer that can be taken up, wherever it is shown. @param {State} state */
export const offersOpen = (state) => [...state.offers, ...cardsOffers(state)];

/** The result card hands its offers over when it is put away. @param {State} state */
export function offersInLine(state) {
  const isGradeKnown = !state.view || !hasGradeToShow(state, state.view);
  const offers = state.offers.filter(({ does }) => does !== "grade" || !isGradeKnown);
  if (state.result?.isPutAway) return withOffers(offers, cardsOffers(state));
  const onCard = state.result?.isShown ? cardsOffers(state).map(offerKey) : [];
  return offers.filter((each) => !onCard.includes(offerKey(each)));
}

export const on = {
  /** @type {On<{ view: View, now: number }>} */
  viewArrived: (state, { view }) => {
    const text = changeInWords(view, state.previousView);
    return {
      ...saying(view.message),
      offers: view.offers,
      narration: text ? { text } : state.narration,
    };
  },

  /** What has been said or offered since the prediction stays. @type {On<{ view: View, now: number }>} */
  viewConfirmed: ({ previousView: predicted, message, offers }, { view }) => ({
    ...(message.text === words(predicted?.message) &&
      message.text !== words(view.message) &&
      saying(view.message)),
    offers: withOffers(
      view.offers,
      offers.filter((each) => !predicted?.offers.some((had) => offerKey(had) === offerKey(each))),
    ),
  }),

  /** @type {On<{ text: string }>} */
  said: (_, { text }) => saying(text),

  /** It is shown where the player is looking. @type {On<{ text: string }>} */
  complained: (state, { text }) =>
    state.dialog || state.review ? { alert: { text } } : { message: { text, isTrouble: true } },

  /** @type {On<{ text: string }>} */
  narrated: (_, narration) => ({ narration }),

  /** @type {On} */
  alertWithdrawn: () => ({ alert: NO_ALERT }),

  /** @type {On} */
  hostReturned: () => ({ alert: NO_ALERT }),

  /** @type {On<{ id: string }>} */
  dialogOpened: () => ({ alert: NO_ALERT }),

  /** @type {On<{ id: string | null }>} */
  dialogClosed: ({ dialog }) => (dialog ? undefined : { alert: NO_ALERT }),
};
