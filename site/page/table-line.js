/** The page's line to the table's worker. A worker that fails is replaced, and asked again. */

import { calledOff } from "../../src/pyramid_solitaire/page/host/refusal.js";
import { dispatch, state } from "../../src/pyramid_solitaire/page/store.js";
import { beside } from "../beside.js";
import { fetchSound } from "../fetch-sound.js";
import { CoachRelay } from "./coach-relay.js";
import { explainFailure, explainObstacle, withdrawNotice } from "./notices.js";

/**
 * @import { Failure, FromWorker, ToWorker } from "../messages.js"
 * @typedef {{ json: string, refused: string }} Reply
 */

// The rest of the bar stands for starting Python, which tells nothing of its progress.
const DOWNLOAD_SHARE = 0.9;
const PAUSES_MS = [0, 1000, 3000, 10_000, 30_000];
// A download that has stalled never fails by itself.
const SILENCE_MS = 30_000;
const SILENCE_AFTER_DOWNLOAD_MS = 120_000;
// A worker can freeze without a word. These are answered at once by one that is idle.
const ALWAYS_QUICK = ["view", "pulse"];
const FROZEN_MS = 12_000;
// Failures further apart than this have nothing to do with each other.
const HEALTHY_MS = 60_000;

/** A script that was cut short would otherwise come out of the cache so, every time. */
function mendScripts() {
  const signal = AbortSignal.timeout(SILENCE_MS);
  const scripts = Object.entries(BUILD.scripts);
  return Promise.allSettled(
    scripts.map(([name, integrity]) => fetchSound(beside(name), { integrity, signal })),
  );
}

export class TableLine {
  isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  #coach = new CoachRelay((news) => this.#send(news));
  #hasStarted = false;
  /** Without storage, the games are in the worker's memory and would go with it. */
  isUnsaved = false;
  #failures = 0;
  /** One that a second try did not cure. @type {Failure | undefined} */
  #failure;
  /** Whether the player has asked for something, and has not been told why it does not come. */
  #isNeeded = false;
  #readySince = Infinity;
  /** For the worker's silence, or the next try. @type {number | undefined} */
  #timer;
  /** @type {{ resolve: (value?: undefined) => void, reject: (why: Error) => void }[]} */
  #waiting = [];
  /** @type {Map<number, { sent: ToWorker[], settle: (reply: Reply) => void }>} */
  #unanswered = new Map();
  #asked = 0;
  #site;
  #whenReady;

  /**
   * @param {string} site
   * @param {() => unknown} whenReady
   */
  constructor(site, whenReady) {
    this.#site = site;
    this.#whenReady = whenReady;
  }

  start() {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    this.#launch();
    addEventListener("online", () => this.#worker || this.#launch());
    // A page that is kept for Back is frozen even amid a store, which locks out later pages.
    // Holding a lock keeps it from being kept, in all browsers but WebKit.
    void navigator.locks?.request(
      `pyramid ${this.#site}`,
      { mode: "shared" },
      () => new Promise(() => {}),
    );
    addEventListener("pagehide", ({ persisted }) => {
      if (!persisted) return;
      this.#endWorkers();
      addEventListener("pageshow", () => location.reload());
    });
  }

  /**
   * @param {boolean} isNeeded Whether the player is waiting, and so should hear of any failure.
   * @returns {Promise<void>}
   */
  async ready(isNeeded) {
    if (this.isReady) return;
    this.#isNeeded ||= isNeeded;
    if (isNeeded && this.#failure === "download") this.#explain(this.#failure);
    else if (isNeeded && this.#failure && !this.#worker) this.#launch();
    await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @type {(name: string, body: string | Blob, signal?: AbortSignal | null) => Promise<Reply>} */
  ask = async (name, body, signal) => {
    const id = ++this.#asked;
    /** @type {ToWorker[]} */
    const sent = [];
    const send = (/** @type {ToWorker} */ message) => {
      sent.push(message);
      if (this.isReady) this.#send(message);
    };
    const cancel = () => send({ type: "cancel", id });
    signal?.addEventListener("abort", cancel);
    if (this.isReady && !this.#unanswered.size && ALWAYS_QUICK.includes(name)) this.#expectNews();
    send({ type: "request", id, name, body });
    const reply = await new Promise((settle) => this.#unanswered.set(id, { sent, settle }));
    this.#unanswered.delete(id);
    signal?.removeEventListener("abort", cancel);
    return reply;
  };

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker?.postMessage(message);
  }

  #launch() {
    this.#worker = new Worker(beside("table-worker.js"), { type: "module" });
    // The worker reports its own errors, so this is a script that did not load.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#replace("download");
    };
    this.#worker.onmessage = ({ data }) =>
      data.type === "coach" ? this.#coach.obey(data) : this.#hear(data);
    this.#send({ type: "start", site: this.#site });
    this.#hear({ type: "progress", share: 0 });
  }

  #endWorkers() {
    this.#worker?.terminate();
    this.#coach.stop();
  }

  /** @param {FromWorker} news */
  #hear(news) {
    clearTimeout(this.#timer);
    if (news.type === "reply") this.#unanswered.get(news.id)?.settle(news);
    else if (news.type === "progress") this.#noteProgress(news.share);
    else if (news.type === "ready") this.#noteReady();
    else if (news.type === "failed") this.#replace(news.cause);
    else if (news.type === "saving again") withdrawNotice("saving");
    else {
      this.isUnsaved ||= news.obstacle === "refused";
      explainObstacle(news, (remedy) => {
        this.isUnsaved ||= remedy === "unsaved";
        this.#send({ type: "remedy", remedy });
      });
    }
  }

  /** @param {number} share */
  #noteProgress(share) {
    dispatch("loadingWentOn", { loaded: share * DOWNLOAD_SHARE });
    const isDownloaded = share >= 1;
    this.#timer = setTimeout(
      () => this.#replace(isDownloaded ? "other" : "download"),
      isDownloaded ? SILENCE_AFTER_DOWNLOAD_MS : SILENCE_MS,
    );
  }

  #expectNews() {
    clearTimeout(this.#timer);
    if (!this.isUnsaved) this.#timer = setTimeout(() => this.#replace("other"), FROZEN_MS);
  }

  #noteReady() {
    [this.isReady, this.#readySince, this.#failure] = [true, performance.now(), undefined];
    withdrawNotice("starting");
    // Each names the revision that it is about, so none can take effect twice.
    for (const { sent } of this.#unanswered.values()) for (const each of sent) this.#send(each);
    for (const { resolve } of this.#waiting.splice(0)) resolve();
    dispatch("loadingWentOn", { loaded: null });
    this.#whenReady();
  }

  /** Refuses what has been asked, since one of those requests may be to blame. */
  #giveUp() {
    for (const { settle } of this.#unanswered.values()) settle({ json: "", refused: "failed" });
    // With no cards on show, there is nothing to go back to.
    if (state.view) for (const { reject } of this.#waiting.splice(0)) reject(calledOff());
  }

  /** @param {Failure} cause */
  #explain(cause) {
    this.#isNeeded = false;
    explainFailure(cause, () => {
      this.#isNeeded = true;
      if (!this.#worker) this.#launch();
    });
  }

  /** @param {Failure} cause */
  #replace(cause) {
    if (this.isUnsaved && this.isReady) return this.#giveUp();
    clearTimeout(this.#timer);
    this.#endWorkers();
    if (performance.now() - this.#readySince > HEALTHY_MS) this.#failures = 0;
    [this.#worker, this.isReady, this.#readySince] = [undefined, false, Infinity];
    dispatch("loadingWentOn", { loaded: 0 });
    const pause = PAUSES_MS[Math.min(this.#failures++, PAUSES_MS.length - 1)];
    this.#failure = pause ? cause : undefined;
    // A lost connection is no news to someone who is playing on, and it alone is cured by waiting.
    if (pause && (this.#isNeeded || cause !== "download")) this.#explain(cause);
    if (pause && cause !== "download") return this.#giveUp();
    this.#timer = setTimeout(async () => {
      await mendScripts();
      if (!this.#worker) this.#launch();
    }, pause);
  }
}
