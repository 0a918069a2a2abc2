/**
 * Answers for the table until Python has loaded. As there, nothing is answered until it is stored.
 * Each step is added to what was played early, which Python replays in whichever tab it is first up.
 */

import { Refusal } from "../../src/pyramid_solitaire/page/host/refusal.js";
import { newName, SiteStorage } from "../storage.js";
import { firstTable, keyOf } from "./openings.js";
import { mayPredict, predict } from "./predict.js";

/**
 * @import { Early, Sketch, Step } from "../storage.js"
 * @import { Openings } from "./openings.js"
 */

const MOVED_ON = { template: "The game has moved on in another window." };

/** Of two readings of the clock in a row, the later is enough. @type {(steps: Step[], step: Step) => Step[]} */
const withStep = (steps, step) => [
  ...(step.name === "pulse" && steps.at(-1)?.name === "pulse" ? steps.slice(0, -1) : steps),
  step,
];

export class StandIn {
  #storage;
  #openings;
  #canStore = true;

  /**
   * @param {string} site
   * @param {Openings} openings
   */
  constructor(site, openings) {
    this.#storage = new SiteStorage(site);
    this.#openings = openings;
  }

  /**
   * Resolves to undefined if the request has to wait for Python.
   *
   * @param {string} name
   * @param {object} body
   */
  async answer(name, body) {
    if (!this.#canStore || !mayPredict(name)) return undefined;
    const answer = await this.#answerAndStore(name, body).catch((error) => {
      console.error(error);
      // The table's worker will meet the same trouble, and knows what to do about it.
      this.#canStore = false;
    });
    if (answer instanceof Refusal) throw answer;
    return answer;
  }

  /** @type {(name: string, body: object) => Promise<unknown>} */
  #answerAndStore = async (name, body) => {
    // A deal that has only been looked at is not worth waiting for the disk.
    const durability = name === "view" || name === "open" ? "relaxed" : "strict";
    const { about, edition, early, commit } = await this.#storage.begin("readwrite", durability);
    const [isNew, stored] = [!edition && !early, (early ?? edition)?.sketch];
    if (!isNew && stored?.protocol !== BUILD.protocol) return undefined;
    const after = edition?.name ?? "";
    // Only a tab of the release with storage 1 can have stored without replaying these.
    if (early && early.after !== after) return undefined;
    const [openings, deals] = [this.#openings, this.#openings.first_deals];
    const firstDeal = isNew ? deals[Math.floor(Math.random() * deals.length)] : early?.firstDeal;
    /** @type {Sketch} */
    const before = stored ? JSON.parse(stored.json) : firstTable(openings, Number(firstDeal));
    const prediction = predict(openings, before, name, body);
    if (prediction === "stale")
      return new Refusal({ error: MOVED_ON, code: "stale", view: before.view });
    if (!prediction) return undefined;
    const { table, reply = table.view } = prediction;
    if (table === before && !isNew) return reply;
    const steps = early?.steps ?? [];
    const step = { name, body, deal: keyOf(before.cards), made: before.view.board.made };
    /** @type {Early} */
    const played = {
      name: newName(),
      after,
      firstDeal,
      steps: table === before ? steps : withStep(steps, step),
      sketch: { protocol: BUILD.protocol, json: JSON.stringify(table) },
    };
    await commit(() => about.put(played, "early"));
    return reply;
  };
}
