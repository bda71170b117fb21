// The React examples, as a user would have them: in a project of their own, with our packages from their tarballs.

import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installFromTarballs, openBuilt, pixelsOf } from "../testing/examples";
import { scratchFolder } from "../testing/shell";

const project = scratchFolder();
beforeAll(() => installFromTarballs(project, ["two-tables"]));

const PATIENTLY = { interval: 1000, timeout: 120_000 };

/** The middle of some pixels, and their root-mean-square distance from it. */
function cloudOf(pixels) {
  const mean = (measure) => pixels.reduce((sum, pixel) => sum + measure(pixel), 0) / pixels.length;
  const [x, y] = [mean((pixel) => pixel.x), mean((pixel) => pixel.y)];
  return { x, y, size: pixels.length, spread: Math.sqrt(mean((pixel) => (pixel.x - x) ** 2 + (pixel.y - y) ** 2)) };
}

test("a stock canvas holds a foreign mesh and two tables, one moved and turned, and each plays its own shot", async () => {
  const page = await openBuilt(join(project, "two-tables"));
  const look = async (name) => {
    const { green, blue, red, violet } = await pixelsOf(page, name);
    // The gap between the tables.
    const gap = blue.reduce((least, { x }) => (x > 700 ? Math.min(least, x) : least), Infinity);
    const reds = [red.filter(({ x }) => x < gap), red.filter(({ x }) => x >= gap)].map(cloudOf);
    return { cloths: [green, blue].map(cloudOf), reds, ring: cloudOf(violet) };
  };
  await expect.poll(async () => (await look("two-tables")).cloths[1].size, PATIENTLY).toBeGreaterThan(50_000);
  const { cloths, reds, ring } = await look("two-tables");
  expect(cloths[0].size).toBeGreaterThan(50_000);
  expect(ring.size).toBeGreaterThan(1000);
  // The first table's pack is to the right of its middle. The second is turned, so that its pack is at the far end.
  expect(reds[0].x - cloths[0].x).toBeGreaterThan(100);
  expect(cloths[1].y - reds[1].y).toBeGreaterThan(80);

  await page.mouse.click(cloths[1].x, cloths[1].y);
  const spread = (table) => async () => (await look("two-tables-played")).reds[table].spread;
  await expect.poll(spread(1), PATIENTLY).toBeGreaterThan(3 * reds[1].spread);
  expect((await look("two-tables-played")).reds[0]).toEqual(reds[0]);

  await page.mouse.click(cloths[0].x, cloths[0].y);
  await expect.poll(spread(0), PATIENTLY).toBeGreaterThan(2 * reds[0].spread);
});
