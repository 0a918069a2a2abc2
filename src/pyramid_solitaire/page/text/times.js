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

/** Lists the days of the month that lies so many months after this day's. @type {(day: string, after?: number) => string[]} */
export function daysOfMonth(day, after = 0) {
  const [year, month] = day.split("-").map(Number);
  const dayAt = (/** @type {number} */ date) => new Date(Date.UTC(year, month - 1 + after, date));
  return Array.from({ length: 31 }, (_, index) => dayAt(index + 1))
    .filter((date, index) => date.getUTCDate() === index + 1)
    .map((date) => date.toISOString().slice(0, 10));
}
