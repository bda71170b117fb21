import type { Page } from "@playwright/test";
import { suggestPlacement } from "@snooker/rules";
import {
  aimOf,
  button,
  expect,
  matchFrom,
  openMatch,
  points,
  prompt,
  reading,
  savedMatch,
  screenOf,
  slider,
  spots,
  test,
  untilPhase,
  untilSettled,
} from "./testing/game";
import { clearTable, gamepad, keyboard, mouse, touch } from "./testing/hands";
import { LAST_TWO, OPEN } from "./testing/positions";

/** In hand with a free ball, the pink and the black left, and another frame to follow. */
const ENDGAME = matchFrom({ layout: LAST_TWO, freeBall: true }, 3);

/** How far an action turns the aim to the right, in milliradians. */
async function turned(page: Page, action: () => Promise<unknown>) {
  const before = await reading(page, "Aim");
  await action();
  return (await reading(page, "Aim")) - before;
}

async function expectCancelled(page: Page) {
  await expect(prompt(page)).toHaveText("Stroke cancelled.");
  expect(await reading(page, "Power")).toBe(2);
  await untilPhase(page, "aiming");
}

async function expectFrameWon(page: Page) {
  await expect(page.getByRole("dialog", { name: "Frame to Player 1" })).toBeVisible();
  await expect(points(page)).toHaveText(["13", "0"]);
  await untilSettled(page);
}

test("the mouse aims to 0.05 mrad, locks the aim in the backswing, and cancels", async ({ page }) => {
  await openMatch(page, matchFrom({ layout: OPEN }));
  const { drag } = mouse(page);
  await page.keyboard.down("Shift");
  expect(await turned(page, () => drag(1, 0))).toBeCloseTo(0.05, 3);
  await page.keyboard.up("Shift");
  expect(await turned(page, () => drag(-60, 0))).toBeLessThan(-1);

  const aim = await aimOf(page);
  await drag(0, 120, false);
  expect(await reading(page, "Power")).toBeGreaterThan(2.5);
  await page.mouse.move(500, 360);
  expect(await aimOf(page)).toBe(aim);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expectCancelled(page);
  expect((await savedMatch(page, 0)).frames[0]!.moves).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a finger places, nominates, aims to 0.05 mrad, cancels and wins the frame", async ({ page }) => {
    await openMatch(page, ENDGAME);
    const hands = await touch(page);
    const place = { x: spots.brown.x - 0.1, y: -0.1 };
    await hands.swipe(await screenOf(page, spots.green), await screenOf(page, place));
    await button(page, "Place cue ball").tap();
    expect(await turned(page, () => hands.roll(1))).toBeCloseTo(0.05, 3);
    await hands.pull(0.6, 0);
    await expectCancelled(page);
    await button(page, "black").tap();
    await expect(page.locator(".free-ball")).toContainText("Black");
    await button(page, "black").tap();
    await expect(page.locator(".free-ball")).toContainText("Pink");

    const match = await clearTable(page, hands, ENDGAME, place);
    expect(match.frames[0]!.moves[0]!.move).toMatchObject({ from: { x: expect.closeTo(place.x, 3) } });
    await expectFrameWon(page);
    await button(page, "Next frame").tap();
    await untilPhase(page, "aiming");
  });
});

/** Where the cue ball waits when in hand, moved one step of the keys toward the baulk cushion. */
function placed() {
  const { x, y } = suggestPlacement(ENDGAME.frame);
  return { x: x - 0.01, y };
}

test("the keyboard places, nominates, aims to 0.05 mrad, cancels and wins the frame", async ({ page }) => {
  await openMatch(page, ENDGAME);
  const { keyboard: keys } = page;
  await keys.press("ArrowLeft");
  await keys.press("Enter");
  expect(await turned(page, () => keys.press("Shift+ArrowRight"))).toBeCloseTo(0.05, 3);
  expect(await turned(page, () => keys.press("ArrowLeft"))).toBeCloseTo(-0.5, 3);
  await keys.down("Space");
  await keys.press("Escape");
  await keys.up("Space");
  await expectCancelled(page);
  await keys.press("Digit7");
  await expect(page.locator(".free-ball")).toContainText("Black");
  await keys.press("Digit7");
  await keys.press("KeyS");
  await expect(slider(page, "Tip")).toHaveAttribute("aria-valuetext", /bottom/);
  await keys.press("KeyX");
  const level = await reading(page, "Cue elevation");
  await keys.press("KeyE");
  expect(await reading(page, "Cue elevation")).toBeCloseTo(level + 1, 0);
  await keys.press("KeyQ");

  await clearTable(page, keyboard(page), ENDGAME, placed());
  await expectFrameWon(page);
  await keys.press("Enter");
  await untilPhase(page, "aiming");
});

test("a gamepad places, nominates, aims to 0.05 mrad, cancels and wins the frame", async ({ page }) => {
  await openMatch(page, ENDGAME);
  const pad = await gamepad(page);
  await pad.press("left", 10);
  await pad.press("a");
  expect(await turned(page, () => pad.press("right"))).toBeCloseTo(0.05, 3);
  expect(await turned(page, () => pad.push([0.1, 0, 0, 0], 3))).toBe(0);
  await pad.chords(["rt"], ["rt", "b"]);
  await expectCancelled(page);
  for (const nominated of ["Black", "Pink"]) {
    do await pad.press("x");
    while (!(await button(page, "black").evaluate((chip) => chip === document.activeElement)));
    await pad.press("a");
    await expect(page.locator(".free-ball")).toContainText(nominated);
  }

  await clearTable(page, pad, ENDGAME, placed());
  await expectFrameWon(page);
  await pad.press("a");
  await untilPhase(page, "aiming");
  await pad.push([0, 0, 0, -1], 3);
  await expect(slider(page, "Tip")).toHaveAttribute("aria-valuetext", /top/);
});
