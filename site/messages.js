/**
 * What the page and the table's worker say to each other.
 *
 * @typedef {"refused" | "full" | "lost" | "failed" | "damaged" | "newer"} Obstacle To saving.
 * @typedef {"unsaved" | "afresh"} Remedy
 * @typedef {"download" | "memory" | "storage" | "no WebAssembly" | "other"} Failure Of the worker.
 *
 * The page runs the coach's worker for the table's. Each that is started has a number.
 * @typedef {{ type: "coach" } & ({ order: "start", number: number }
 *   | { order: "send", data: unknown }
 *   | { order: "stop" })} CoachOrder
 * @typedef {{ type: "coach", number: number, data?: unknown, hasFailed?: boolean }} CoachNews
 *
 * Requests are sent only once the worker is ready.
 * @typedef {{ type: "start", site: string }
 *   | { type: "request", id: number, name: string, body: string | Blob }
 *   | { type: "cancel", id: number }
 *   | { type: "remedy", remedy: Remedy }
 *   | CoachNews} ToWorker
 *
 * An obstacle's `advice` is a message, as JSON.
 * @typedef {{ type: "progress", share: number }
 *   | { type: "ready" }
 *   | { type: "failed", cause: Failure }
 *   | { type: "obstacle", obstacle: Obstacle, advice?: string, saved?: Blob }
 *   | { type: "saving again" }
 *   | { type: "reply", id: number, json: string, refused: string }} FromWorker
 */

export {};
