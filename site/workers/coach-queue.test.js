import assert from "node:assert/strict";
import { test } from "node:test";
import { CoachRelay } from "../page/coach-relay.js";
import { CoachByProxy } from "./coach-by-proxy.js";
import { CoachQueue } from "./coach-queue.js";

let workers;

class FakeWorker {
  questions = [];
  isStopped = false;
  constructor() {
    workers.push(this);
  }
  postMessage = ({ question }) => question && this.questions.push(question);
  terminate = () => (this.isStopped = true);
  say = (answer, more) =>
    this.onmessage({ data: ["begun", "loaded"].includes(answer) ? answer : { answer, ...more } });
}

function newQueue(t) {
  workers = [];
  globalThis.Worker = FakeWorker;
  const page = new CoachRelay(CoachByProxy.hear);
  globalThis.postMessage = (order) => page.obey(order);
  t.after(() => delete globalThis.Worker && delete globalThis.postMessage);
  t.mock.timers.enable({ apis: ["setTimeout"] });
  return new CoachQueue({});
}

test("the coach is asked one question at a time, and for advice first", async (t) => {
  const queue = newQueue(t);
  const answers = ["background", "background", "advice"].map((urgency, number) =>
    queue.ask(number, `question ${number}`, urgency),
  );
  const [worker] = workers;
  assert.deepEqual(worker.questions, ["question 0"]);
  for (const answer of ["a", "b", "c"]) worker.say(answer);
  assert.deepEqual(worker.questions, ["question 0", "question 2", "question 1"]);
  assert.deepEqual(await Promise.all(answers), ["a", "c", "b"]);
});

test("a question withdrawn while it waits is never asked", async (t) => {
  const queue = newQueue(t);
  queue.ask(1, "first", "advice");
  const answer = queue.ask(2, "second", "advice");
  queue.withdraw(2);
  workers[0].say("a");
  assert.deepEqual([await answer, workers[0].questions], [undefined, ["first"]]);
});

test("a withdrawn search runs on for a while, and then its worker is replaced", async (t) => {
  const queue = newQueue(t);
  const answer = queue.ask(1, "slow", "advice");
  queue.ask(2, "next", "advice");
  workers[0].say("begun");
  queue.withdraw(1);
  assert.equal(workers[0].isStopped, false);
  t.mock.timers.tick(1500);
  assert.deepEqual([await answer, workers[0].isStopped], [undefined, true]);
  assert.deepEqual(workers[1].questions, ["next"]);
});

test("a slow search that is still wanted keeps its worker", async (t) => {
  const queue = newQueue(t);
  const answer = queue.ask(1, "slow", "advice");
  workers[0].say("begun");
  t.mock.timers.tick(60_000);
  workers[0].say("a");
  assert.deepEqual([await answer, workers.length], ["a", 1]);
});

test("a worker that fails leaves its question unanswered, and the next gets a new one", async (t) => {
  const queue = newQueue(t);
  const answer = queue.ask(1, "first", "advice");
  queue.ask(2, "second", "advice");
  workers[0].onerror(new Event("error"));
  assert.deepEqual([await answer, workers[1].questions], [undefined, ["second"]]);
});

test("a worker that a search has swollen is replaced, once it has answered", async (t) => {
  const queue = newQueue(t);
  const answer = queue.ask(1, "hard", "advice");
  queue.ask(2, "next", "advice");
  workers[0].say("a", { isSwollen: true });
  assert.deepEqual([await answer, workers[0].isStopped], ["a", true]);
  assert.deepEqual([workers.length, workers[1].questions], [2, ["next"]]);
});

test("a worker whose script never comes is replaced, and its question is asked again", async (t) => {
  const queue = newQueue(t);
  const answer = queue.ask(1, "first", "advice");
  t.mock.timers.tick(8000);
  workers[1].say("loaded");
  t.mock.timers.tick(60_000);
  workers[1].say("a");
  assert.deepEqual([await answer, workers.length, workers[0].isStopped], ["a", 2, true]);
});

test("an answer from a worker that has been replaced is not taken for the next one's", async (t) => {
  const queue = newQueue(t);
  queue.ask(1, "slow", "advice");
  const answer = queue.ask(2, "next", "advice");
  workers[0].say("begun");
  queue.withdraw(1);
  t.mock.timers.tick(1500);
  workers[0].say("late");
  workers[1].say("b");
  assert.equal(await answer, "b");
});
