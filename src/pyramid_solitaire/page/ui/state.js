/** Which dialog and which menu are open, by the ids of their elements. */

/** @import { On } from "../store.js" */

export const initial = {
  dialog: /** @type {string | null} */ (null),
  /** The More menu and the fanned waste are both menus: any press outside closes them. */
  menu: /** @type {string | null} */ (null),
  /** Counts the dialogs whose work has been done. */
  dialogsAnswered: 0,
};

export const on = {
  /** @type {On<{ id: string }>} */
  dialogOpened: ({ dialog }, { id }) => ({ dialog: dialog ?? id, menu: null }),

  /** @type {On<{ id: string | null }>} */
  dialogClosed: ({ dialog }, { id }) => (dialog === id ? { dialog: null } : undefined),

  /** @type {On} */
  dialogAnswered: ({ dialogsAnswered }) => ({ dialogsAnswered: dialogsAnswered + 1 }),

  /** @type {On<{ id: string }>} */
  menuToggled: ({ menu }, { id }) => ({ menu: menu === id ? null : id }),

  /** @type {On} */
  menuClosed: () => ({ menu: null }),
};
