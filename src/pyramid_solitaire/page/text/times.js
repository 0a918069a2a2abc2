/** Times on the clock, and days as the host names them. */

/** @param {number} part */
const padded = (part) => `${part}`.padStart(2, "0");

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {Date} date */
export const isoDate = (date) =>
  [date.getFullYear(), padded(date.getMonth() + 1), padded(date.getDate())].join("-");

/** Returns the player's local date. */
export const today = () => isoDate(new Date());
