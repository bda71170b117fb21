import { tournamentTable } from "@snooker/geometry";
import { playerMove } from "@snooker/rules";
import { expect, test } from "vitest";
import { jsonLines, QUICK, workspace } from "../testing/run";

test("self-play gives the same legal rows on one core and on two", async () => {
  const { snooker } = workspace();
  const args = ["dataset", "--positions=70", "--level=perfect", ...QUICK];
  const [one, two] = [await snooker([...args, "--workers=1"]), await snooker([...args, "--workers=2"])];

  const rows = jsonLines(one.out);
  expect(two.out).toBe(one.out);
  expect(rows).toHaveLength(70);
  expect(rows.at(-1).seed).toBeGreaterThan(1);
  for (const { frame, best } of rows) expect(playerMove({ ...frame, table: tournamentTable }, best.move)).toBeTruthy();
  const [first] = rows;
  for (const { frame, won } of rows.filter(({ seed }) => seed === first.seed)) {
    expect(won === first.won).toBe(frame.striker === first.frame.striker);
  }
});

test("a file's positions are labelled in order, up to a bad line, which is named", async () => {
  const input = "\uFEFFcue 0,0; black spot\r\n\r\ncue 0,0; pink spot; black spot\r\ncue 0,0; mauve spot\r\n";
  const { out, err, code } = await workspace().snooker(["dataset", "-", "--budget=50"], input);

  expect(jsonLines(out).map(({ line, frame }) => [line, frame.ballOn])).toEqual([
    [1, "black"],
    [3, "pink"],
  ]);
  expect(err).toMatch(/^snooker: Line 4: .*mauve/);
  expect(code).toBe(2);
});

test("it stops quietly when its reader has had enough", async () => {
  const { child, ended } = workspace().start(["dataset", "--positions=1000000", "--level=novice", ...QUICK]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, err: "" });
});
