import { clubContract, defineTable, seededRandom, SnookerError } from "@snooker/geometry";
import { hashTable } from "@snooker/geometry/internal";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  callsFor,
  choices,
  encodeLink,
  encodeMatch,
  entriesOf,
  applyEntry,
  hashFrame,
  joinLink,
  matchAt,
  matchStatistics,
  newScoreMatch,
  parseLink,
  parseMatch,
  playInMatch,
  suggestPlacement,
  undoMove,
  verifyMatch,
  visits,
} from "../index";
import { damaged, FUZZ, pathsIn } from "../testing/damage";
import { NOTHING_HIT, pot, runMatch } from "../testing/scoreboard";
import { simpleMatch } from "../testing/simple-player";
import { unwrap, wrap } from "./envelope";

const fixture = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

describe("inputs that once hung or crashed a reader", () => {
  test("a link whose table has no friction", () => {
    expect(parseLink(fixture("fixtures/frictionless-table.link.txt"), simulate).error.code).toBe("invalid-link");
  });

  test("a record whose table has no params", () => {
    const { error } = parseMatch(fixture("../record/fixtures/table-without-params.json"));
    expect(error).toMatchObject({ code: "invalid-record", details: { path: "table" } });
  });

  test("a short link of 5,000 long strokes is mostly left unplayed", () => {
    let strokes = 0;
    const counted = (...args) => (strokes++, simulate(...args));
    const { link } = parseLink(fixture("fixtures/slow-to-open.link.txt"), counted);
    expect(link.diverged).toHaveLength(5000);
    expect(strokes).toBeLessThanOrEqual(200);
  });
});

/** Runs `action`. It may refuse with a code, but not fail in any other way. */
function allowingRefusal(action) {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SnookerError)) throw error;
  }
}

/** All that a program might do with a match that it has opened. */
function use(match) {
  const { frame } = match;
  const verdict = frame.table ? verifyMatch(match, simulate, match.engine ?? "") : verifyMatch(match);
  expect(["verified", "differs", "other-engine"]).toContain(verdict.kind);
  for (const read of [visits, matchStatistics, undoMove, entriesOf]) allowingRefusal(() => read(match));
  hashFrame(frame);
  for (const kind of [...choices(frame), "resign"]) {
    allowingRefusal(() => {
      const stroke = frame.table
        ? { kind, shot: { angle: 0.1, speed: 4 }, ...(frame.inHand && { from: suggestPlacement(frame) }) }
        : { kind: "visit", points: 0 };
      const others = { stroke, lots: { kind, player: 0 }, resign: { kind, side: 0, scope: "frame" } };
      const played = playInMatch(match, others[kind] ?? { kind }, simulate);
      callsFor(frame, played);
      encodeMatch(played.match);
    });
  }
}

/** Damages each field in turn. CI takes a seeded share of the table's many, and the long run takes all. */
function eachDamaged(data, tableOf, check) {
  const random = seededRandom(FUZZ, "damage");
  const results = new Set();
  for (let round = 0; round < FUZZ; round++) {
    for (const path of pathsIn(data)) {
      if (FUZZ === 1 && random() > (path.includes("table") ? 0.04 : 0.3)) continue;
      const copy = damaged(data, path, random);
      const table = tableOf(copy);
      if (table?.hash && path.at(-1) !== "hash") table.hash = hashTable(table);
      try {
        results.add(check(copy));
      } catch (error) {
        throw new Error(`With ${path.join(".")} damaged, in round ${round}`, { cause: error });
      }
    }
  }
  expect([...results].sort()).toEqual(["opened", "refused"]);
}

function refusedOr({ ok, error }, then) {
  if (ok) then();
  else expect(error).toMatchObject({ code: expect.any(String), message: expect.not.stringMatching(/TypeError/) });
  return ok ? "opened" : "refused";
}

describe("whatever field is changed, with the table's hash made to match", { timeout: 120_000 * FUZZ * FUZZ }, () => {
  const terms = { reds: 2, bestOf: 5, framesWon: [1, 0], shotClock: 30, meta: { venue: "Club" }, seed: 2 };
  const moves = [{ kind: "timeout" }, { kind: "stroke", shot: { angle: 3, speed: 0.1 } }, { kind: "replace" }];
  const playedOn = (table) => {
    const won = playInMatch(simpleMatch({ ...terms, table }, 1), { kind: "resign", side: 1, scope: "frame" }).match;
    return moves.reduce((before, move) => playInMatch(before, move, simulate).match, won);
  };
  const match = playedOn(undefined);

  test("a record is refused with a code, or plays and verifies", () => {
    eachDamaged(
      JSON.parse(encodeMatch(match)),
      (data) => data.table,
      (data) => {
        const parsed = parseMatch(JSON.stringify(data));
        return refusedOr(parsed, () => use(parsed.match));
      },
    );
  });

  test("and so is a scoreboard's", () => {
    const steps = [pot("red"), NOTHING_HIT, { kind: "visit", points: 8, foul: 5 }, { kind: "correct", reds: 1 }];
    eachDamaged(
      JSON.parse(encodeMatch(runMatch(newScoreMatch(terms), ...steps))),
      () => null,
      (data) => {
        const parsed = parseMatch(JSON.stringify(data), { scoreboard: true });
        return refusedOr(parsed, () => use(parsed.match));
      },
    );
  });

  test("and a link", () => {
    const own = playedOn(FUZZ > 1 ? defineTable({ ...clubContract, id: "ours" }) : undefined);
    const [{ outline, numbers }] = unwrap(encodeLink({ kind: "turn", match: own, sender: [0, 1] }));
    eachDamaged(
      JSON.parse(outline),
      (data) => data.record?.table,
      (data) => {
        const parsed = parseLink(wrap({ outline: JSON.stringify(data), numbers }, 2), simulate);
        return refusedOr(parsed, () => {
          use(parsed.link.match);
          joinLink(matchAt(own, 0, 0), parsed.link, { simulator: simulate, engine: ENGINE_VERSION, mine: [0] });
        });
      },
    );
  });

  test("and an entry", () => {
    eachDamaged(
      JSON.parse(entriesOf(match)[1]),
      () => null,
      (data) => {
        const next = allowingRefusal(() => applyEntry(matchAt(match, 0, 1), JSON.stringify(data)));
        if (next) use(next);
        return next ? "opened" : "refused";
      },
    );
  });
});
