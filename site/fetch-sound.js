/**
 * Fetches a file that matches its hash: from a cache if that has it so, and otherwise past every
 * cache, which mends them.
 *
 * @param {string} address
 * @param {string} integrity
 */
export const fetchSound = (address, integrity) =>
  fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
