/** Each pointer's press, followed separately from its start to its end, and each key's. */

import { canLift, placeOf } from "../board/gestures.js";
import {
  DOUBLE_MS,
  distance,
  fallsThrough,
  isCaughtOut,
  isSecondTap,
  mayFollow,
} from "./doubles.js";

/**
 * @import { On, State } from "../store.js"
 * @import { Control, Last, Point } from "./doubles.js"
 *
 * @typedef {Point & { id: number, at: number }} Pointer
 * @typedef {object} Progress
 * @property {Control | null} control
 * @property {boolean} isFinger
 * @property {number} count Of quick presses on one spot.
 * @property {string} scene What was open when it began.
 * @property {boolean} isIgnored It does nothing, and nor does the browser's click for it.
 * @property {boolean} isMain By a finger, or the mouse's main button.
 * @property {boolean} isCrowded Another finger has been down with it.
 * @property {boolean} isDrag
 * @property {string} [held] The card that follows it.
 * @typedef {Pointer & Progress} Press
 *
 * @typedef {"nothing" | "tap" | "missed tap" | "drop"} Outcome
 *   A browser sends no click for a missed tap, so the page has to.
 * @typedef {Press & { outcome: Outcome }} Ended Its place and time are those of its end.
 * @typedef {{ left: number, right: number, top: number, bottom: number }} Box
 */

// Browsers send no click for a touch that lasts longer than this, or slides further.
const SLOW_TAP_MS = 350;
const LOOSE_TAP_PX = 10;
const HOLD_MS = 1000;
const LIFT_PX = 6;
// A press that strays less than this was meant to stay where it was.
const SLIP_PX = 22;
// A press that was already on its way lands within this time.
const REACTION_MS = 600;
// Fingers that come down within this time of each other are one hand's doing.
const TOGETHER_MS = 150;
const PRESSING_KEYS = ["Enter", " ", "Escape"];

export const initial = {
  presses: /** @type {Press[]} */ ([]),
  ended: /** @type {Ended | undefined} */ (undefined),
  /** The last press that counted. `at` is when it ended. @type {Last} */
  lastPress: { control: null, at: -Infinity, x: 0, y: 0, count: 0, hadSurprise: false },
  /** False for a long touch, which Android calls a right-click, and for one that closed a menu. */
  mayRightClick: true,
  /** How far each card that is being dragged, or has just been dropped, is from its place. */
  lifted: /** @type {Record<string, Point>} */ ({}),
  /** Where a button was that has gone by itself. */
  vanished: /** @type {{ box: Box, at: number } | undefined} */ (undefined),
  key: { name: "", isIgnored: false, isSecond: false },
};

/** Tells whether something has come up without being asked for. @param {State} state */
const hasSurprise = (state) => state.result?.isShown === true || state.wait === "slow";

/** @param {State} state */
const sceneOf = (state) => [state.dialog, state.menu, !state.review, hasSurprise(state)].join();

/** @type {(state: State, press: Pointer) => boolean} */
const isForVanished = ({ vanished }, { x, y, at }) =>
  vanished !== undefined &&
  at - vanished.at < REACTION_MS &&
  x >= vanished.box.left &&
  x <= vanished.box.right &&
  y >= vanished.box.top &&
  y <= vanished.box.bottom;

/** @type {(lifted: State["lifted"], cards: (string | undefined)[]) => State["lifted"]} */
const without = (lifted, cards) =>
  cards.some((card) => card && card in lifted)
    ? Object.fromEntries(Object.entries(lifted).filter(([card]) => !cards.includes(card)))
    : lifted;

/**
 * Changes some of the presses under way. A card that one of them lets go of is put back.
 *
 * @param {State} state
 * @param {(press: Press) => boolean} isChosen
 * @param {Partial<Press>} changes
 */
function changing(state, isChosen, changes) {
  const chosen = state.presses.filter(isChosen);
  if (!chosen.length) return undefined;
  const letGo = "held" in changes ? chosen.map(({ held }) => held) : [];
  return {
    presses: state.presses.map((press) => (isChosen(press) ? { ...press, ...changes } : press)),
    lifted: without(state.lifted, letGo),
  };
}

const CALLED_OFF = { isIgnored: true, held: undefined };

/** @param {State} state */
const callingOffDrags = (state) => changing(state, ({ held }) => held !== undefined, CALLED_OFF);

/** @param {State} state */
export const mousePress = ({ presses }) => presses.find(({ isFinger }) => !isFinger);

/** @type {(state: State, control: Control | null) => string | undefined} */
function cardToHold(state, control) {
  const card = control?.isBeneath ? undefined : control?.card;
  const isTaken = (/** @type {string} */ each) =>
    each in state.lifted || state.presses.some(({ held }) => held === each);
  return card && canLift(state, card) && !isTaken(card) ? card : undefined;
}

/** @type {(press: Press, end: Pointer, under: Control | null) => Outcome} */
function outcomeOf(press, end, under) {
  const [slid, took] = [distance(press, end), end.at - press.at];
  if (press.isIgnored || !press.isMain) return "nothing";
  if (press.isDrag || (press.held && slid >= SLIP_PX)) return press.held ? "drop" : "nothing";
  if (!press.isFinger) return slid < SLIP_PX || under?.id === press.control?.id ? "tap" : "nothing";
  if (slid >= SLIP_PX || took >= HOLD_MS) return "nothing";
  return took >= SLOW_TAP_MS || slid > LOOSE_TAP_PX || press.isCrowded ? "missed tap" : "tap";
}

/**
 * A finger that stays down through another's whole press is resting. On a card it may be holding
 * the first of a pair.
 *
 * @type {(press: Press, other: Press) => boolean}
 */
const isResting = (press, other) => other.at - press.at >= TOGETHER_MS && !press.control?.isHolder;

/** @param {Ended | undefined} ended */
export const wasTap = (ended) => ended?.outcome === "tap" || ended?.outcome === "missed tap";

/**
 * Returns the press that a browser's click comes from. A screen reader's comes from none.
 *
 * @type {(state: State, at: number) => Ended | undefined}
 */
export const pressBehind = ({ ended }, at) =>
  ended && at - ended.at < REACTION_MS ? ended : undefined;

/** Returns when the last press can no longer turn out to be half of a double one. @param {State} state */
export const pressSettlesAt = ({ lastPress }) => lastPress.at + DOUBLE_MS;

/** During a drag, or with a menu open, a right-click only calls that off. @param {State} state */
export const rightClickDraws = (state) =>
  state.mayRightClick &&
  !state.menu &&
  !state.presses.some(({ held }) => held && held in state.lifted);

/**
 * Lists the scopes whose shortcuts are in force. Keys still reach the document behind a modal dialog.
 *
 * @param {State} state
 * @returns {import("../ui/shortcuts.js").Scope[]}
 */
export function keyScopes(state) {
  if (state.dialog || state.wait === "slow") return [];
  if (state.menu) return ["menu"];
  if (state.review) return ["review"];
  return state.result?.isShown ? ["result", "table"] : ["table"];
}

export const on = {
  /** @type {On<Pointer & { control: Control | null, isFinger: boolean, isPen: boolean, isMain: boolean, isFirst: boolean }>} */
  pointerPressed: (state, { isFirst, isPen, ...down }) => {
    const { control, isFinger, isMain } = down;
    const last = state.lastPress;
    const isSecond = (isFinger || isPen) && isSecondTap(down, last);
    const isSlip =
      (isSecond && !mayFollow(control, last.control)) ||
      (isMain && hasSurprise(state) && isCaughtOut(down, last)) ||
      // Without One tap it would only select the card.
      (state.view?.settings.one_tap === true && fallsThrough(down, last)) ||
      isForVanished(state, down);
    const closesMenu = !isSlip && state.menu !== null && !control?.isInMenu;
    // The first of its kind to be down shows that any others have ended unheard.
    const lost = state.presses.filter((each) => isFirst && each.isFinger === isFinger);
    const others = state.presses.filter((each) => !lost.includes(each));
    const together = others.filter((each) => down.at - each.at < TOGETHER_MS);
    // Two fingers may mean two things, but three are a palm.
    const palm = together.length > 1 ? together : [];
    const isTwin = together.some((each) => control && each.control?.id === control.id);
    const isIgnored = isSlip || closesMenu || isTwin || palm.length > 0;
    const lifted = without(
      state.lifted,
      [...lost, ...palm].map(({ held }) => held),
    );
    /** @type {Press} */
    const press = {
      ...down,
      count: isSecond ? last.count + 1 : 1,
      scene: sceneOf(state),
      isIgnored,
      isCrowded: others.length > 0,
      isDrag: false,
      held:
        isMain && !isIgnored
          ? cardToHold({ ...state, presses: others, lifted }, control)
          : undefined,
    };
    return {
      presses: [
        ...others.map((each) => ({
          ...each,
          isCrowded: true,
          ...(palm.includes(each) && CALLED_OFF),
        })),
        press,
      ],
      lifted,
      menu: closesMenu ? null : state.menu,
      mayRightClick: !isFinger && !closesMenu,
      // A press elsewhere shows that the player has seen it go.
      vanished: isIgnored ? state.vanished : undefined,
    };
  },

  /** Only the mouse event that follows a press counts quick clicks. @type {On<{ count: number }>} */
  clicksCounted: (state, { count }) => {
    const press = mousePress(state);
    const isSlip = press?.isMain && count > 1 && !mayFollow(press.control, state.lastPress.control);
    return changing(state, (each) => each === press, isSlip ? CALLED_OFF : { count });
  },

  /** @type {On<Pointer>} */
  pointerMoved: (state, moved) => {
    const press = state.presses.find(({ id }) => id === moved.id);
    if (!press?.held) return undefined;
    const slid = distance(press, moved);
    if (slid < LIFT_PX && !(press.held in state.lifted)) return undefined;
    return {
      ...changing(state, (each) => each === press && slid >= SLIP_PX, { isDrag: true }),
      lifted: { ...state.lifted, [press.held]: { x: moved.x - press.x, y: moved.y - press.y } },
    };
  },

  /** @type {On<Pointer & { under: Control | null }>} */
  pointerReleased: (state, { under, ...end }) => {
    const begun = state.presses.find(({ id }) => id === end.id);
    if (!begun) return undefined;
    // Whatever has opened or closed under a press takes none of it.
    const isOvertaken = begun.scene !== sceneOf(state) && under?.id !== begun.control?.id;
    const press = { ...begun, isIgnored: begun.isIgnored || isOvertaken };
    const ended = { ...press, ...end, outcome: outcomeOf(press, end, under) };
    const { control, count } = press;
    return {
      presses: state.presses
        .filter((each) => each !== begun)
        .map((each) => (isResting(each, begun) ? { ...each, isIgnored: true } : each)),
      ended,
      // A dropped card stays where it is until the host has answered.
      lifted: ended.outcome === "drop" ? state.lifted : without(state.lifted, [press.held]),
      lastPress: wasTap(ended)
        ? { ...end, control, count, hadSurprise: hasSurprise(state) }
        : state.lastPress,
    };
  },

  /** The browser has taken it, to scroll or zoom. @type {On<{ id: number }>} */
  pointerLost: (state, { id }) => ({
    ...changing(state, (press) => press.id === id, CALLED_OFF),
    presses: state.presses.filter((press) => press.id !== id),
  }),

  /** On a Mac, Ctrl-click is one, and some browsers send a click for it as well. @type {On} */
  rightClicked: (state) => ({
    ...changing(state, ({ isFinger }) => !isFinger, CALLED_OFF),
    menu: state.mayRightClick ? null : state.menu,
  }),

  /** @type {On} */
  windowLeft: callingOffDrags,

  /** @type {On<{ id: string }>} */
  dialogOpened: callingOffDrags,

  /** @type {On<{ card: string }>} */
  cardPutBack: ({ lifted }, { card }) => ({ lifted: without(lifted, [card]) }),

  /** A card that has moved on cannot be dragged any further. @type {On<{ view: import("../store.js").View, now: number }>} */
  viewArrived: (state, { view }) =>
    changing(
      state,
      ({ held, control }) =>
        held !== undefined &&
        (!canLift(state, held) || placeOf(view.board, held) !== (control?.slot ?? "pyramid")),
      { held: undefined },
    ),

  /** @type {On<{ box: Box, at: number }>} */
  controlVanished: (_, vanished) => ({ vanished }),

  /** @type {On<{ name: string, at: number, isHeld: boolean, control: Control | null }>} */
  keyPressed: (state, { name, at, isHeld, control }) => {
    const last = state.lastPress;
    const isSecond = name === last.key && at - last.at < DOUBLE_MS;
    const isTyping = control?.isTextBox && name !== "Escape" && control.id === last.control?.id;
    const isPress = PRESSING_KEYS.includes(name) && !isTyping;
    const isIgnored = isPress && (isHeld || (isSecond && !mayFollow(control, last.control)));
    return {
      ...(name === "Escape" && callingOffDrags(state)),
      // A held Space has yet to be let go, which is when it presses.
      key: isIgnored && isHeld ? state.key : { name, isIgnored, isSecond },
      lastPress: isIgnored ? last : { ...last, control, at, key: name },
      mayRightClick: true,
    };
  },
};
