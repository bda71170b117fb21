import { expect, test } from "vitest";
import { knownKeys, rejectUnknownKeys } from "./unknown-keys";

const KNOWN = knownKeys<{ bestOf?: number; seed?: number }>({ bestOf: true, seed: true });

test("known keys pass", () => {
  expect(() => rejectUnknownKeys({ bestOf: 7 }, KNOWN, "the options")).not.toThrow();
});

test.each([
  ["bestof", "bestOf"],
  ["sed", "seed"],
])("%s is refused, and %s is offered", (key, nearest) => {
  expect(() => rejectUnknownKeys({ [key]: 7 }, KNOWN, "the options")).toThrow(
    expect.objectContaining({ code: "unknown-option", details: { key, nearest } }),
  );
});

test.each([7, null, "bestOf", [7]])("%j is no object of options", (given) => {
  expect(() => rejectUnknownKeys(given, KNOWN, "the options")).toThrow(
    expect.objectContaining({ code: "invalid-option" }),
  );
});
