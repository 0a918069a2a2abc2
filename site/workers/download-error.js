/** A file did not come whole. */
export class DownloadError extends Error {}
