/**
 * What the page and the table's worker say to each other.
 *
 * @typedef {"refused" | "failed" | "damaged" | "newer"} Obstacle To saving.
 * @typedef {"unsaved" | "afresh"} Remedy
 *
 * @typedef {{ type: "start", site: string, isInstalled: boolean, firstDeal?: number }
 *   | { type: "request", id: number, name: string, body: string | Blob }
 *   | { type: "cancel", id: number }
 *   | { type: "remedy", remedy: Remedy }} ToWorker
 *
 * An obstacle's `advice` is a message, as JSON.
 * @typedef {{ type: "progress", share: number }
 *   | { type: "ready" }
 *   | { type: "obstacle", obstacle: Obstacle, advice?: string, saved?: Blob }
 *   | { type: "reply", id: number, json: string, refused: string }} FromWorker
 */

export {};
