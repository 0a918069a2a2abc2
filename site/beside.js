/** Returns the address of a file of this version. Every bundle lies among them. @param {string} name */
export const beside = (name) => new URL(name, import.meta.url).href;
