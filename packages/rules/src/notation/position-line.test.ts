import {
  ballsOf,
  ballsTouching,
  clubContract,
  clubTable,
  defineTable,
  distance,
  rack,
  seededRandom,
  SnookerError,
  tournamentTable,
  validateLayout,
} from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import {
  choices,
  encodePosition,
  frameFrom,
  newFrame,
  parsePosition,
  play,
  suggestPlacement,
  VARIANTS,
} from "../index";
import { FUZZ } from "../testing/damage";
import { randomPlay } from "../testing/random-play";

const TYPED =
  "cue -500,120.5; reds 900,0 / 952.5,0; pink 300,-40; black spot; on colour; score 34-12; striker 2; break 1";

test("a typed line gives the frame that it describes", () => {
  expect(parsePosition(TYPED).frame).toEqual(
    frameFrom({
      layout: {
        cue: { x: -0.5, y: 0.1205 },
        "red-1": { x: 0.9, y: 0 },
        "red-2": { x: 0.9525, y: 0 },
        pink: { x: 0.3, y: -0.04 },
        black: tournamentTable.spots.black,
      },
      ballOn: "colour",
      scores: [34, 12],
      striker: 1,
      break: 1,
    }),
  );
  expect(encodePosition(parsePosition(TYPED).frame)).toBe(TYPED);
});

test.each([
  ["in capitals", TYPED.toUpperCase()],
  ["with no spaces", TYPED.replaceAll(" ", "")],
  ["with a part to a line", TYPED.replaceAll("; ", "\r\n")],
  ["wrapped anywhere, and quoted", TYPED.replace(/.{7}/g, "$&\n> ")],
  ["in another order", TYPED.split("; ").reverse().join(" ;\t")],
  ["from a word processor", `\uFEFF“${TYPED.replaceAll("-", "–").replaceAll(" ", "\u00a0")}.”`],
  ["as code, spelt the American way", `\`${TYPED.replace("colour", "color")};\``],
])("the same line %s", (_, text) => {
  expect(parsePosition(text)).toEqual(parsePosition(TYPED));
});

test.each([
  ["cue -500,120.5", "cue -500 120", "cue", /as in "cue -1047.5,-146"/],
  ["-500,120.5", "-500,120,5", "cue", /It reads/],
  ["-500,120.5", "-5000,0", "cue", /off the cloth/],
  ["952.5,0", "950,0", "reds", /red 2, at 950,0, overlaps the red 1/],
  [" / ", " ", "reds", /as in/],
  ["pink", "purple", "purple300,-40", /No part/],
  ["black spot", "black spot; black 0,0", "black", /twice/],
  ["on colour", "on pink", "on", /cannot be on/],
  ["34-12", "34", "score", /34-12/],
  ["striker 2", "striker 3", "striker", /four-handed/],
  ["break 1", "free ball", "free ball", /No ball/],
  ["break 1", "table custom", "table", /option/],
  [TYPED, "", "line", /no ball/],
  [TYPED, " ".repeat(10_001), "line", /10000/],
])("an error names the bad part: %#", (from, to, part, message) => {
  expect(parsePosition(TYPED.replace(from, to)).error).toMatchObject({
    code: "invalid-position",
    details: { part },
    message: expect.stringMatching(message),
  });
});

/** Checks that a frame comes back the same, but for what a line leaves out. It returns the line. */
function expectRoundTrip(frame, options) {
  const line = encodePosition(frame);
  const back = parsePosition(line, options).frame;
  const outline = ({ layout, table, touching, afterFoul, elapsed, inHand, ...rest }) => ({
    ...rest,
    seed: null,
    inHand,
    table: table.hash,
    touching: touching.length,
    contacts: ballsOf(layout).map(([id, place]) => ballsTouching(layout, place, { table, except: id }).length),
    afterFoul: afterFoul && { ...afterFoul, replacement: null },
    elapsed: Math.floor(elapsed),
    blueBallRounds: rest.blueBallRounds ?? 0,
  });
  expect(outline(back), line).toEqual(outline(frame));
  validateLayout(back.layout, { table: back.table });
  const gaps = ballsOf(frame.layout).map(([, place], i) => distance(place, ballsOf(back.layout)[i][1]));
  expect(Math.max(...gaps)).toBeLessThan(1e-5);
  expect(line.length).toBeLessThan(900);
  return line;
}

describe("a round trip", () => {
  test.each(Object.keys(VARIANTS))(
    "keeps every position of a random %s frame",
    { timeout: 60_000 * FUZZ },
    (variant) => {
      for (let seed = 0; seed < FUZZ; seed++) {
        const next = randomPlay(seed + variant.length);
        let frame = newFrame({ variant, seed, players: variant === "tenRed" ? 4 : 2, breaker: 1, handicap: [-7, 14] });
        while (!frame.over) {
          expectRoundTrip(frame);
          const { move, outcome } = next(frame);
          frame = play(frame, move, () => ({ outcome })).frame;
        }
      }
    },
  );

  test("keeps a full table in which every ball touches the next", () => {
    const random = seededRandom(1, "chain");
    for (let i = 0; i < 20; i++) {
      let place = { x: -1.7 + random() / 100, y: -0.6 - random() / 100 };
      const layout = {};
      for (const id of Object.keys(rack())) {
        layout[id] = place;
        const [angle, apart] = [random() - 0.5, 2 * tournamentTable.ballRadius + [0, 9e-7, -9e-7, 1.1e-6][i % 4]];
        place = { x: place.x + apart * Math.cos(angle), y: place.y + apart * Math.sin(angle) };
      }
      expectRoundTrip(
        frameFrom({ layout, scores: [100, 100], aggregate: [300, 250], lastFrame: false, missRule: false }),
      );
    }
  });

  test("keeps the table", () => {
    expect(expectRoundTrip(newFrame({ table: clubTable, reds: 3 }))).toMatch(/racked 3; table club$/);
    const table = defineTable({ ...clubContract, id: "ours" });
    expect(expectRoundTrip(newFrame({ table }), { table })).toMatch(/table custom$/);
  });
});

test("a damaged line is refused with its part, or can be played from", { timeout: 60_000 * FUZZ }, () => {
  const random = seededRandom(FUZZ, "lines");
  const pick = (items) => items[Math.floor(random() * items.length)];
  const scraps = [
    ..."0123456789-.,/; ex",
    "",
    "",
    "spot",
    "9".repeat(400),
    ...";lots;respotted;free ball;in hand;foul by 1;in view 2;tie-break opens;variant shoot-out;elapsed 999;racked 0;may place;idle 50;four-handed;aggregate 9-9".split(
      /(?=;)/,
    ),
  ];
  const lines = [TYPED, encodePosition(newFrame({ seed: 1 })), "black spot; score 50-50; respotted; lots"];
  let opened = 0;
  for (let round = 0; round < 600 * FUZZ; round++) {
    let text = pick(lines);
    for (let edits = 1 + Math.floor(random() * 2); edits > 0; edits--) {
      const at = random() < 0.3 ? text.length : Math.floor(random() * text.length);
      text = text.slice(0, at) + pick(scraps) + text.slice(at + pick([0, 1, 1, 5]));
    }
    const { frame, error } = parsePosition(text);
    if (error) {
      expect(error, text).toBeInstanceOf(SnookerError);
      expect(error.details.part).toBeTruthy();
      continue;
    }
    opened++;
    const stroke = {
      kind: "stroke",
      shot: { angle: 1, speed: 2 },
      ...(frame.inHand && { from: suggestPlacement(frame) }),
    };
    for (const kind of choices(frame)) play(frame, { stroke, lots: { kind, player: 0 } }[kind] ?? { kind }, simulate);
  }
  expect(opened).toBeGreaterThan(30 * FUZZ);
});
