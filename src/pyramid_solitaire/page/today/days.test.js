import assert from "node:assert/strict";
import { test } from "node:test";
import { Page } from "../testing/page.js";
import { daysOfMonth } from "../text/times.js";

function opened(today, day) {
  const page = new Page();
  page.do("todayOpened", { today, day });
  return page;
}

test("a month has its own number of days, over the turn of a year too", () => {
  const lengths = ["2028-02-10", "2027-02-01", "2027-04-30"].map((day) => daysOfMonth(day).length);
  assert.deepEqual(lengths, [29, 28, 30]);
  assert.deepEqual(
    [daysOfMonth("2027-01-31", -1)[0], daysOfMonth("2026-12-31", 2).at(-1)],
    ["2026-12-01", "2027-02-28"],
  );
});

test("no day after today can be reached", () => {
  const page = opened("2027-03-07");
  const turned = [-1, 1, 1].map((by) => page.do("monthTurned", { by }).calendar.day);
  assert.deepEqual(turned, ["2027-02-28", "2027-03-07", "2027-03-07"]);
  assert.equal(page.do("dayChosen", { day: "2027-03-08" }).calendar.day, "2027-03-07");
  assert.equal(opened("2027-03-07", "2027-03-31").state.calendar.day, "2027-03-07");
});

test("when the date changes today goes with it, and a past day that was chosen stays", () => {
  const after = (day, today) => opened("2027-03-07", day).do("dateChanged", { today }).calendar.day;
  assert.deepEqual(
    [
      after("2027-03-07", "2027-03-08"),
      after("2027-03-07", "2027-03-06"),
      after("2027-03-02", "2027-03-08"),
    ],
    ["2027-03-08", "2027-03-06", "2027-03-02"],
  );
});
