/** What the Statistics dialog has been sent, and how an export or an import is going. */

/**
 * @import { On, State } from "../store.js"
 * @import { ChallengeTotals, PastGames, Progress, Totals } from "../host/protocol.js"
 */

export const DIALOG = "statistics-dialog";

export const initial = {
  history:
    /** @type {{ totals?: Totals[], challenges?: ChallengeTotals, progress?: Progress, page?: PastGames }} */ ({}),
  /** Whether the player's games are being weighed, for Progress. */
  isStudying: false,
  backup: { isWorking: false, note: "" },
};

/** Returns those of the game on the table, or else the first, which is the most played. @param {State} state */
export function totalsToLeadWith({ history: { totals = [] }, view }) {
  return totals.find(({ rules }) => rules === view?.rules) ?? totals.at(0);
}

export const on = {
  /** @type {On<State["history"]>} */
  historyArrived: ({ history }, parts) => ({ history: { ...history, ...parts } }),

  /** @type {On<{ isStudying: boolean }>} */
  studyChanged: (_, { isStudying }) => ({ isStudying }),

  /** @type {On<State["backup"]>} */
  backupChanged: (_, backup) => ({ backup }),

  /** @type {On<{ id: string | null }>} */
  dialogClosed: ({ backup }, { id }) =>
    id === DIALOG && !backup.isWorking ? { backup: initial.backup } : undefined,
};
