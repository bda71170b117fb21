// The React examples, as a user would have them: in a project of their own, with our packages from their tarballs.

import { readdirSync, readFileSync, writeFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { installFromTarballs, openBuilt, pixelsOf } from "../testing/examples";
import { run, scratchFolder } from "../testing/shell";

const project = scratchFolder();
beforeAll(() => installFromTarballs(project, ["ten-line-game", "two-tables"]));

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

test("the ten-line game is played with the mouse until the computer has replied", async () => {
  const root = join(project, "ten-line-game");
  expect(readFileSync(join(root, "main.tsx"), "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(10);
  const page = await openBuilt(root);
  await page.setViewportSize({ width: 900, height: 540 });
  const green = async () => (await pixelsOf(page, "ten-line-game")).green.length;
  await expect.poll(green, PATIENTLY).toBeGreaterThan(100_000);

  // Its styles reach nothing outside it, even what has one of its classes.
  const restyled = await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      "beforeend",
      '<p hidden class="game caption"><button class="primary"></button></p>',
    );
    const outside = [document.documentElement, document.body, ...document.querySelectorAll("p[hidden], p[hidden] *")];
    const read = () => outside.map((element) => [...element.computedStyleMap()].join());
    const { sheet } = document.querySelector(".snooker style");
    const styled = read();
    sheet.disabled = true;
    const plain = read();
    sheet.disabled = false;
    return outside.filter((_, index) => styled[index] !== plain[index]).map(({ tagName }) => tagName);
  });
  expect(restyled).toEqual([]);

  // The shortest of backswings hits nothing, which is four points away.
  await page.mouse.move(470, 330);
  await page.mouse.down();
  await page.mouse.move(470, 360, { steps: 3 });
  await page.mouse.up();
  const points = page.locator(".scoreboard .points");
  await expect.poll(() => points.allTextContents(), PATIENTLY).toEqual(["0", "4"]);
  await page.getByRole("button", { name: "Skip to my turn" }).waitFor();
  await page.locator("[data-phase=aiming]").waitFor({ timeout: 300_000 });
  expect(await page.locator(".striking bdi").textContent()).toBe("Player");
  expect(page.workers()).toHaveLength(1);
});

/** The text of every script that Vite builds from a page with this code. */
async function bundleOf(name, code) {
  const root = join(project, name);
  mkdirSync(root);
  writeFileSync(join(root, "index.html"), '<script type="module" src="main.js"></script>');
  writeFileSync(join(root, "main.js"), code);
  await build({ root, logLevel: "error" });
  const assets = join(root, "dist/assets");
  return readdirSync(assets)
    .map((file) => readFileSync(join(assets, file), "utf8"))
    .join("");
}

test("a game with no opponent bundles no search, and a scoreboard no three.js and no solver", async () => {
  const keeping = (names) => `import { ${names} } from "@snooker/react"; console.log(${names});`;
  const game = await bundleOf("two-people", keeping("SnookerGame"));
  const score = await bundleOf("score", keeping("ScoreStrip, Clocks, BallDot, Icon, guardPresses"));
  // Words that only three.js, the solver and the opponent have.
  const holds = (bundle) => ["WebGLRenderer", "too-many-events", "maxSimulations"].map((word) => bundle.includes(word));
  expect(holds(game)).toEqual([true, true, false]);
  expect(holds(score)).toEqual([false, false, false]);
});

test("plain Node imports the package, and renders the game to text", async () => {
  const program = `
    import { SnookerGame } from "@snooker/react";
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    console.log(renderToString(createElement(SnookerGame)));`;
  expect(await run(project, ["node", "--input-type=module", "--eval", program])).toContain("Player 1 to break");
});
