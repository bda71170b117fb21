import { strFromU8, unzipSync } from "fflate";
import { createStore, set } from "idb-keyval";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createScorer, STORAGE_KEY } from "../scoring/scorer";
import { blank, matchOf, scorerOf, tap, THE_COLOURS } from "../testing/club-night";
import { bestBreaksIn, rivalriesIn } from "./head-to-head";
import { openPastMatches } from "./past-matches";
import { spreadsheetOf } from "./spreadsheet";
import { summaryOf, summaryText } from "./summary";

async function played(options, keys) {
  const scorer = scorerOf(options);
  await tap(scorer, keys);
  return summaryOf(scorer.store.getState());
}

test("a summary has each frame's score, breaks and time, without what was undone or an adjournment", async () => {
  const scorer = scorerOf({ reds: 2, handicap: [0, 7] });
  await tap(scorer, `red +red black end ${THE_COLOURS} red black`);
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  await tap(scorer, "red pink yellow undo");

  expect(summaryText(summaryOf(scorer.store.getState())).split("\n")).toEqual([
    "Anna 0–1 Ben",
    "5 Mar 2026 · best of 3 · 11 min · unfinished",
    "Frame 1: 9–34 (Ben 27), 9 min",
    "Frame 2: 0–22 so far (Ben 15), 2 min",
    "Highest break: 27, by Ben.",
    "Ben had a start of 7.",
  ]);
});

test("head to head, a name is the same in any case, on either side, and a pair in either order", async () => {
  const summaries = [
    await played({}, "red black concede1 concede0 concede1"),
    await played({ players: ["ben ", "ANNA"], bestOf: 2 }, "red blue concede1 red pink concede0"),
    await played({ players: ["Ben", "Anna"] }, "concede0 red"),
    await played({ players: ["Anna", "Cy", "Ben", "Di"], bestOf: 1 }, "end end red black red concede1"),
    await played({ players: ["Di", "Ben", "Cy", "Anna"], bestOf: 1 }, "concede0"),
    await played({ players: ["Anna", "Eve"] }, "end"),
  ];
  expect(rivalriesIn(summaries)).toEqual([
    { names: ["Anna", "Ben"], matches: [1, 0], frames: [4, 2], drawn: 1 },
    { names: ["Anna and Ben", "Cy and Di"], matches: [2, 0], frames: [2, 0], drawn: 0 },
  ]);
  expect(bestBreaksIn(summaries)).toMatchObject([
    { name: "Ben", points: 9 },
    { name: "Anna", points: 8 },
  ]);
});

test("a new match puts the last away, from where it can be taken up again or deleted", async () => {
  const scorer = scorerOf();
  const past = openPastMatches(scorer);
  const listed = async () =>
    (await past.list()).summaries.map(({ players, frames }) => [players[0], frames[0].scores[0]]);
  const { id } = scorer.store.getState().card;
  await tap(scorer, "red black");
  await past.putOnBoard(blank({ players: ["Nobody", "Played"] }));
  await past.putOnBoard(blank({ players: ["Cy", "Di"] }));
  const second = scorer.store.getState().card.id;
  await tap(scorer, "red");
  await past.putOnBoard(await past.open(id));
  await tap(scorer, "undo pink");
  expect(await listed()).toEqual([
    ["Cy", 1],
    ["Anna", 7],
  ]);
  await past.remove(second);
  expect(await listed()).toEqual([["Anna", 7]]);
});

test("taking up a match keeps what another tab has scored in it since it was opened", async () => {
  const [first, second] = [scorerOf(), createScorer()];
  const [past, othersPast] = [first, second].map(openPastMatches);
  const { id } = first.store.getState().card;
  await tap(first, "red");
  await past.putOnBoard(blank());
  const opened = await past.open(id);
  await othersPast.putOnBoard(await othersPast.open(id));
  await tap(second, "black");
  await past.putOnBoard(opened);
  expect(matchOf(first).frame.scores).toEqual([8, 0]);
});

test("a match that is put away while storage is full does not come back short after a reload", async () => {
  const scorer = scorerOf();
  await tap(scorer, "red");
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new Error("Full.");
  });
  await tap(scorer, "black");
  await openPastMatches(scorer).putOnBoard(blank());
  const { summaries } = await openPastMatches(createScorer()).list();
  expect(summaries.map(({ frames }) => frames[0].scores)).toEqual([[8, 0]]);
});

test("a match that cannot be put away stays on the board", async () => {
  const scorer = scorerOf();
  await tap(scorer, "red");
  vi.stubGlobal("indexedDB", undefined);
  await expect(async () => openPastMatches(scorer).putOnBoard(blank())).rejects.toThrow();
  expect(matchOf(createScorer()).frame.scores).toEqual([1, 0]);
});

test("a scorecard that cannot be read is kept as it was", async () => {
  localStorage.setItem(STORAGE_KEY, "{ damaged");
  const scorer = createScorer();
  const past = openPastMatches(scorer);
  await past.putOnBoard(blank());
  await tap(scorer, "red");
  expect(await Promise.all((await past.list()).unreadable.map(past.textOf))).toEqual(["{ damaged"]);
});

test("a past match in format 1 is listed, and opens", async () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const summary = JSON.parse(read("fixtures/summary-1.json"));
  const store = createStore("snooker-scorer", "matches");
  await set(summary.id, summary, store);
  await set([summary.id, "card"], read("../scoring/fixtures/scorecard-1.json"), store);

  const past = openPastMatches(createScorer());
  const { summaries } = await past.list();
  expect(summaries).toMatchObject([{ framesWon: [1, 0], frames: [{ scores: [10, 4] }, { scores: [0, 1] }] }]);
  expect(summaryOf(await past.open(summary.id))).toEqual(summaries[0]);
});

test("the spreadsheet holds figures as numbers, and names as text whatever they look like", async () => {
  const summaries = [
    await played({ players: ["=1+1", "007"], bestOf: 1 }, "red black end red concede1"),
    await played({ players: ["<Zoë> & _x0041_", "a\u0007b"] }, "red"),
  ];
  const xml = strFromU8(unzipSync(spreadsheetOf(summaries))["xl/worksheets/sheet1.xml"]);
  const rows = [...xml.matchAll(/<row>(.*?)<\/row>/g)].map(([, row]) =>
    [...row.matchAll(/<c><v>(\d+)<|<c t="inlineStr"><is><t[^>]*>([^<]*)</g)].map(
      ([, number, text]) => text ?? Number(number),
    ),
  );
  expect(rows[1]).toEqual(["2026-03-05 20:15", 1, 1, "=1+1", "007", "=1+1", 1, 8, 1, "=1+1", 8, 1, 4]);
  expect(rows[2].slice(3, 6)).toEqual(["&#60;Zoë&#62; &#38; _x005f_x0041_", "a_x0007_b", ""]);
  expect(rows.map((row) => row.length)).toEqual([13, 13, 13]);
});
