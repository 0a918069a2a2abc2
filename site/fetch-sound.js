/**
 * Fetches a file that matches its hash: from a cache if that has it so, and otherwise past every
 * cache, which mends them.
 *
 * @param {string} address
 * @param {RequestInit & { integrity: string }} options
 */
export const fetchSound = (address, options) =>
  fetch(address, options).catch(() => fetch(address, { ...options, cache: "reload" }));
