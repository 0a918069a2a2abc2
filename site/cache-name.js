/** The cache that holds this version of the site at an address. @param {string} scope */
export const cacheName = (scope) => `${scope} ${BUILD.version}`;
