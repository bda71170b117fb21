import type { Page } from "@playwright/test";
import { button, expect, untilSettled } from "./game";

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const scores = (page: Page) => page.locator(".club-board .team > b");
export const board = (page: Page) => page.getByRole("region", { name: "Scoreboard" });

/** From the next load, no canvas gives a WebGL context, and to ask for one is a fault. */
export function withoutWebGL(page: Page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, kind: string) {
      if (kind === "2d") return getContext.call(this, kind);
      console.error("WebGL was asked for.");
      return null;
    } as typeof getContext;
  });
}

/** Opens the scorer at its own address, and starts a best of 3 between Anna and Ben. */
export async function breakOff(page: Page, address = "./") {
  await page.goto(`${address}#score`);
  await page.getByLabel("Name of player 1").fill("Anna");
  await page.getByLabel("Name of player 2").fill("Ben");
  await button(page, "Break off").click();
  await expect(page.getByRole("status")).toHaveText("Anna to break.");
  await untilSettled(page);
}

/** Touches each button that is named, once it is lit and has settled. It takes fewer round trips than a locator. */
export async function tap(page: Page, ...names: string[]) {
  for (const name of names) {
    const found = await page.waitForFunction((name) => {
      const keys = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled");
      const key = [...keys].find((each) => each.textContent === name && !each.ariaDisabled);
      const box = key?.getBoundingClientRect();
      return box && `${box.x + box.width / 2} ${box.y + box.height / 2}`;
    }, name);
    const [x, y] = (await found.jsonValue())!.split(" ").map(Number);
    await page.touchscreen.tap(x!, y!);
  }
}

/** Each button that is too small, off the screen or covered, and each figure that overflows. */
export function crampedParts(page: Page) {
  return page.evaluate(() => {
    const cramped = [...document.querySelectorAll("button")].filter((key) => {
      const { x, y, width, height, right, bottom } = key.getBoundingClientRect();
      const isWhole = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
      const isOnTop = key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return Math.min(width, height) < 44 || !isWhole || !isOnTop;
    });
    const overflowing = [...document.querySelectorAll(".scorer, .club-board > *, dl > div, .referee p, button")].filter(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    return [...cramped, ...overflowing].map((part) => part.textContent);
  });
}
