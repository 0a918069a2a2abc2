// Reads [function, ...arguments] from each line of standard input, and prints what it returns.

import { createInterface } from "node:readline";
import { readLink } from "../../site/stand-in/links.js";
import { firstTable } from "../../site/stand-in/openings.js";
import { boardAfter } from "../../site/stand-in/position.js";
import { predict } from "../../site/stand-in/predict.js";

let openings;

const functions = {
  readLink,
  useOpenings: (given) => void (openings = given),
  firstTable: (number) => firstTable(openings, number),
  predict: (...given) => predict(openings, ...given),
  boards: (cards, rules, line) =>
    [0, ...line].map((_, made) => boardAfter(cards, rules, line.slice(0, made))),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify(functions[name](...given) ?? null));
}
