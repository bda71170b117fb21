import { expect, test } from "vitest";
import { shotClockText } from "./clocks";

test.each([
  [99, "99"],
  [100, "1:40"],
  [3599, "59:59"],
  [5 * 3600 + 12 * 60, "5 h 12 m"],
  [3 * 86400 - 1, "2 d 23 h"],
])("a shot clock with %i s left reads %s", (seconds, text) => {
  expect(shotClockText(seconds)).toBe(text);
});
