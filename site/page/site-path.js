/** Where the site lies on its host. Its storage is named after this. */
export const SITE = new URL(".", location.href).pathname;
