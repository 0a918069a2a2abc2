/** The cache that holds a version of the site at an address. @param {string} scope */
export const cacheName = (scope, version = BUILD.version) => `${scope} ${version}`;
