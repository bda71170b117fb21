import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../libraries";
import { openBuilt, pixelsOf } from "../testing/examples";
import { scratchFolder } from "../testing/shell";

const folder = scratchFolder();

const openExample = (name) => openBuilt(join(ROOT, "examples", name), join(folder, name));

/** Photographs the page, and counts its pixels of cloth green and ball red. */
async function colours(page, name) {
  const { green, red } = await pixelsOf(page, name);
  const { width, height } = page.viewportSize();
  const columns = red.map(({ x }) => x);
  return {
    green: green.length / (width * height),
    red: red.length,
    spread: Math.max(...columns) - Math.min(...columns),
  };
}

test("the canvas game is under 200 lines", () => {
  const files = ["index.html", "main.ts"].map((file) => join(ROOT, "examples/canvas-game", file));
  expect(files.flatMap((file) => readFileSync(file, "utf8").split("\n")).length).toBeLessThan(200);
});

test("in the canvas game a click plays a stroke, and the worker replies", async () => {
  const page = await openExample("canvas-game");
  const status = page.getByRole("status");
  expect(await status.textContent()).toMatch(/You 0, Computer 0.*To play: You/);

  // The reply may come at once, so keep all that is announced.
  await status.evaluate((line) => {
    window.announced = [];
    new MutationObserver(() => window.announced.push(line.textContent)).observe(line, { childList: true });
  });

  // A tap toward the baulk cushion hits nothing, which is four points away.
  await page.locator("canvas").click({ position: { x: 230, y: 365 } });
  await page.waitForFunction("announced.length >= 2");
  const [foul, reply] = await page.evaluate("announced");
  expect(foul).toMatch(/You 0, Computer 4.*To play: Computer/);
  expect(reply).not.toBe(foul);

  const { green, red } = await colours(page, "canvas-game");
  expect(green).toBeGreaterThan(0.4);
  expect(red).toBeGreaterThan(1000);
});

test("three.js draws the table and the rack, and Space scatters the reds", async () => {
  const page = await openExample("three-table");
  const racked = await colours(page, "three-table");
  expect(racked.green).toBeGreaterThan(0.1);
  expect(racked.red).toBeGreaterThan(500);

  await page.keyboard.press("Space");
  const spread = async () => (await colours(page, "three-table-broken")).spread;
  await expect.poll(spread, { interval: 2000, timeout: 120_000 }).toBeGreaterThan(1.5 * racked.spread);
});
