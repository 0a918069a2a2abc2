/** The latest view from the host, how things stand with the host, and the game's clock. */

/**
 * @import { On, State } from "../store.js"
 * @import { View } from "./protocol.js"
 */

export const initial = {
  view: /** @type {View | undefined} */ (undefined),
  previousView: /** @type {View | undefined} */ (undefined),
  /** Whether a gesture is waiting for its answer. */
  isBusy: false,
  /** How much of the host has loaded, from 0 to 1. Until that is null, its views are predictions. */
  loaded: /** @type {number | null} */ (null),
  isOffline: false,
  /** The query of a link that has yet to be opened. */
  link: "",
  /** "slow" while the player is being told that play is held up. */
  wait: /** @type {"slow" | "over" | "called off"} */ ("over"),
  /** The page keeps it, because only the page knows when it is hidden or paused. */
  clock: { bankedMs: 0, since: 0, runs: false, isHidden: false, isPaused: false },
};

/** @param {State} state */
export function viewIn({ view }) {
  if (!view) throw new Error("No view has arrived yet");
  return view;
}

/** Names a game with its rules, since what was found out holds only under those. @param {View} view */
export const gameKey = (view) => `${view.game_id} ${view.rules}`;

/** @type {(state: State, now: number) => number} */
export const elapsedAt = ({ clock: { bankedMs, since, runs, isHidden, isPaused } }, now) =>
  Math.round(bankedMs + (runs && !isHidden && !isPaused ? now - since : 0));

/** @type {(state: State, now: number, changes: Partial<State["clock"]>) => Partial<State>} */
export const withClock = (state, now, changes) => ({
  clock: { ...state.clock, bankedMs: elapsedAt(state, now), since: now, ...changes },
});

export const on = {
  /** @type {On<{ view: View, now: number }>} */
  viewArrived: (state, { view, now }) => ({
    view,
    previousView: state.view,
    ...withClock(state, now, { bankedMs: view.elapsed_ms, runs: view.clock_runs }),
  }),

  /** The same cards, with the host's own words for them. @type {On<{ view: View, now: number }>} */
  viewConfirmed: (state, { view, now }) => ({
    view,
    previousView: state.view,
    ...withClock(state, now, {
      // An ending keeps the time that it first had, which only the host knows.
      bankedMs: Math.max(view.elapsed_ms, view.clock_runs ? elapsedAt(state, now) : 0),
      runs: view.clock_runs,
    }),
  }),

  /** Another window has had the clock running. @type {On<{ bankedMs: number, now: number }>} */
  clockCaughtUp: (state, { bankedMs, now }) => withClock(state, now, { bankedMs }),

  /** @type {On<{ isHidden: boolean, now: number }>} */
  visibilityChanged: (state, { isHidden, now }) => withClock(state, now, { isHidden }),

  /** @type {On<{ isPaused: boolean, now: number }>} */
  pauseChanged: (state, { isPaused, now }) => withClock(state, now, { isPaused }),

  /** @type {On<{ now: number }>} */
  hostLost: (state, { now }) => ({ isOffline: true, ...withClock(state, now, { runs: false }) }),

  /** @type {On} */
  hostReturned: () => ({ isOffline: false }),

  /** @type {On<{ isBusy: boolean }>} */
  busyChanged: (_, { isBusy }) => ({ isBusy }),

  /** @type {On<{ loaded: number | null }>} */
  loadingWentOn: (_, { loaded }) => ({ loaded }),

  /** @type {On<{ link: string }>} */
  linkChanged: (_, { link }) => ({ link }),

  /** @type {On<{ wait: State["wait"] }>} */
  waitChanged: (_, { wait }) => ({ wait }),
};
