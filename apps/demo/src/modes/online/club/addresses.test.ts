import { expect, test } from "vitest";
import { destinationIn } from "./addresses";

test.each([
  "#join=Ab3dEf6hIj9k",
  "Come and play (https://example.org/snooker/?from=chat#join=Ab3dEf6hIj9k). See you!",
  "https://example.org/#join=Ab3dEf6hIj9k?utm_source=chat",
  "https://example.org/%23join%3DAb3dEf6hIj9k",
  " Ab3dEf6hIj9k\n",
])("the invitation is found in %j", (text) => {
  expect(destinationIn(text)).toEqual({ kind: "join", code: "Ab3dEf6hIj9k" });
});

test("a link that is cut off has no code, and other text leads nowhere", () => {
  expect(["#match=", "#join"].map(destinationIn)).toEqual([
    { kind: "match", code: "" },
    { kind: "join", code: "" },
  ]);
  expect(["", "#online", "https://example.org/"].map(destinationIn)).toEqual([undefined, undefined, undefined]);
});
