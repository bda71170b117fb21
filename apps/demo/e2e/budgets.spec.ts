import type { Page } from "@playwright/test";
import { ENGINE_VERSION } from "@snooker/physics";
import { newMatch } from "@snooker/rules";
import { gzipSync } from "node:zlib";
import { countCommits } from "./testing/checks";
import {
  animationFrames,
  button,
  expect,
  openMatch,
  savedMatch,
  skipShot,
  startTwoPlayers,
  test,
  untilPhase,
  untilStill,
} from "./testing/game";

const stats = (page: Page) => page.evaluate(() => window.snookerScene.stats());

test("the JavaScript that is fetched to reach the first stroke is at most 420 kB gzipped", async ({
  page,
  context,
}) => {
  const scripts = new Set<string>();
  context.on("request", (request) => /\.js$/.test(request.url()) && scripts.add(request.url()));
  await page.goto("./");
  await button(page, /^Play against/).click();
  await untilPhase(page, "aiming");
  await untilStill(page);
  await button(page, /^Strike/).click();
  const fetched = [...scripts];
  await savedMatch(page, 1);

  let bytes = 0;
  for (const script of fetched) bytes += gzipSync(await (await page.request.get(script)).body()).length;
  console.log(`${bytes} bytes of gzipped JavaScript in ${fetched.length} files`);
  expect(fetched.join()).toMatch(/index-.*match-mode-/);
  expect(fetched.join()).not.toMatch(/(replay|practice|routine)-mode-/);
  expect(bytes).toBeLessThanOrEqual(420_000);
});

test("React renders nothing as the cue turns or the balls roll, and a still table draws nothing", async ({ page }) => {
  const commits = await countCommits(page);
  await page.clock.install();
  await startTwoPlayers(page);
  await page.keyboard.press("Shift+ArrowRight");
  await untilStill(page);
  const still = { commits: await commits(), ...(await stats(page)) };
  expect(still.commits).toBeGreaterThan(0);
  await animationFrames(page, 20);
  expect((await stats(page)).frames).toBe(still.frames);

  for (let turn = 0; turn < 5; turn++) {
    await page.keyboard.press("Shift+ArrowRight");
    await untilStill(page);
  }
  expect((await stats(page)).frames).toBeGreaterThanOrEqual(still.frames + 5);
  expect(await commits()).toBe(still.commits);

  // The page's clock is stepped by hand, so the count of frames is the same on any machine.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press("Space");
  await page.clock.fastForward(1000);
  await expect(button(page, "Camera: Television")).toBeVisible();
  await page.clock.runFor(50);
  const rolling = { commits: await commits(), ...(await stats(page)) };
  await page.clock.runFor(320);
  await untilPhase(page, "rolling");
  expect((await stats(page)).frames).toBeGreaterThanOrEqual(rolling.frames + 18);
  expect(await commits()).toBe(rolling.commits);
  expect(rolling.drawCalls).toBeLessThanOrEqual(40);
});

test("GPU resources do not grow over ten frames of snooker", async ({ page }) => {
  await page.addInitScript(() => {
    const held: Record<string, number> = {};
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: unknown[]) => unknown>;
    for (const kind of ["Buffer", "Texture", "Program", "Framebuffer", "Renderbuffer", "VertexArray"]) {
      for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
        const original = gl[verb + kind]!;
        gl[verb + kind] = function (...values) {
          held[kind] = (held[kind] ?? 0) + change;
          return original.apply(this, values);
        };
      }
    }
    Object.assign(window, { held });
  });
  // The start leaves the first player needing snookers, so each frame is a few strokes and a concession.
  await openMatch(page, newMatch({ bestOf: 35, variant: "sixRed", handicap: [0, 100], engine: ENGINE_VERSION }));
  const held = [];
  for (let frame = 0; frame <= 10; frame++) {
    do {
      if (await button(page, "Place cue ball").count()) await page.keyboard.press("Enter");
      await page.keyboard.press("Digit7");
      await page.keyboard.press("Space");
      await animationFrames(page, 2);
      await skipShot(page);
    } while (!(await button(page, "Concede").count()));
    await button(page, "Concede").click();
    await button(page, "Concede the frame").click();
    await button(page, "Next frame").click();
    await untilStill(page);
    held.push(await page.evaluate<Record<string, number>>("({ ...held })"));
  }
  await expect(page.locator(".frames")).toContainText("0 (35) 11");
  expect(held[0]!.Buffer).toBeGreaterThan(0);
  expect(held.at(-1)).toEqual(held[0]);
});
