import type { Page } from "@playwright/test";
import { hashText } from "@snooker/geometry";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { encodeLink, frameAt, type Match, MAX_LINK_LENGTH, parseMatch, playInMatch, verifyMatch } from "@snooker/rules";
import axe from "axe-core";
import { deflateRawSync } from "node:zlib";
import { expectAccessible } from "./testing/checks";
import {
  button,
  chooseFile,
  downloaded,
  expect,
  matchFrom,
  openMatch,
  openPanel,
  points,
  prompt,
  reading,
  savedMatch,
  skipShot,
  slider,
  spots,
  storedSave,
  test,
  untilPhase,
} from "./testing/game";
import { useCamera } from "./testing/hands";
import { expectTable, linkOnShow, MARKUP, openLink, playedOut, read, seek } from "./testing/links";
import { after, afterMiss, FEEBLE, LAST_TWO, OPEN } from "./testing/positions";

const players = [MARKUP, "Player 2"];
/** A foul, and then a clearance of the last three balls. */
const FINISHED = playedOut(
  afterMiss({ layout: { ...LAST_TWO, blue: { x: 0.05, y: 0.75 }, cue: { x: 0.3, y: 0 } }, scores: [50, 40], players }),
);
const names = (page: Page) => page.locator(".scoreboard bdi");

async function recordOn(page: Page) {
  await openPanel(page, "Share");
  const parsed = parseMatch(await downloaded(page, "Save record"));
  await button(page, "Close").click();
  return (parsed as { match: Match }).match;
}

test("each kind of link opens in a fresh profile with the same table and scores", async ({
  page,
  context,
  otherProfile,
}) => {
  const moves = FINISHED.frames[0]!.moves.length;
  expect(FINISHED.frame.break).toBe(18);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(axe.source);
  await openMatch(page, FINISHED);
  await button(page, "Replay").click();
  await seek(page, "End");
  await button(page, "Back").click();
  await button(page, "Back").click();
  await button(page, "Share").click();
  await expectAccessible(page);

  const svg = await downloaded(page, "Save diagram");
  const drawn = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    const balls = [...picture.querySelectorAll("[data-ball]")].map((ball) => ball.getAttribute("data-ball"));
    return {
      title: picture.querySelector("title")?.textContent,
      strays: picture.querySelectorAll("img, parsererror").length,
      balls,
    };
  }, svg);
  expect(drawn).toEqual({ title: `${MARKUP} 50–50 Player 2`, strays: 0, balls: ["cue", "pink", "black"] });

  const spans = {
    Position: [moves - 2, moves - 2],
    Stroke: [moves - 2, moves - 1],
    Break: [moves - 3, moves],
    Frame: [0, moves],
  };
  for (const [kind, [first, last]] of Object.entries(spans)) {
    await page.getByLabel(kind, { exact: true }).check();
    await button(page, "Copy").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const url = await page.evaluate(() => navigator.clipboard.readText());

    const reader = await otherProfile();
    await reader.goto(url);
    await expect(names(reader)).toHaveText(players);
    if (kind === "Position") await useCamera(reader, "Overhead");
    else await seek(reader, "Home");
    await expectTable(reader, frameAt(FINISHED, 0, first));
    if (kind !== "Position") await seek(reader, "End");
    await expectTable(reader, frameAt(FINISHED, 0, last));
    expect((await recordOn(reader)).frame.layout).toEqual(frameAt(FINISHED, 0, last).layout);
    await reader.close();
  }
});

test("two players exchange visits by link, and each keeps one saved match", async ({ page, otherProfile }) => {
  const visit = async (striker: Page) => {
    await slider(striker, "Power").click({ position: { x: 20, y: 2 } });
    await button(striker, /^Strike/).click();
    await skipShot(striker);
    await button(striker, "Send your visit").click();
    return linkOnShow(striker);
  };
  await page.addInitScript(axe.source);
  await page.goto("./");
  await button(page, /^Play by link/).click();
  await button(page, "Start a match by link").click();
  await page.getByLabel("Name of player 1").fill(MARKUP);
  await button(page, "Break off").click();
  const first = await visit(page);
  await expectAccessible(page);

  const other = await otherProfile();
  await other.goto(first);
  await expect(names(other)).toHaveText(players);
  // The replay runs by itself, and the miss comes up on the scoreboard.
  await expect(points(other)).toHaveText(["0", "4"]);
  await button(other, "Your turn").click();
  const reply = await visit(other);
  // It carries only the move that its reader has not seen.
  expect(read(reply)).toMatchObject({ watch: { frameIndex: 0, moveIndex: 0 }, match: { earlier: { moves: 1 } } });

  await page.reload();
  await button(page, "Send your visit").click();
  await page.getByLabel("Open it, or paste it here").fill(`Over to you: ${reply} Good luck!`);
  await button(page, "Open").click();
  await button(page, "Your turn").click();
  await untilPhase(page, "aiming");
  await expect(points(page)).toHaveText(["4", "4"]);
  const match = await savedMatch(page, 2);
  expect(match.frame).toEqual((await savedMatch(other, 2)).frame);
  expect(verifyMatch(match, simulate, ENGINE_VERSION)).toEqual({ kind: "verified" });
  await openPanel(page, "Saved matches");
  await expect(page.locator(".saves li")).toHaveCount(1);
});

test("an exported match imports elsewhere, even from an editor, and leaves the match in progress alone", async ({
  page,
  otherProfile,
}) => {
  await openMatch(page, FINISHED);
  await openPanel(page, "Saved matches");
  const exported = await downloaded(page, "Download");
  await page.close();

  const other = await otherProfile();
  await openMatch(other, afterMiss({ layout: OPEN, scores: [12, 30] }));
  const inProgress = await storedSave(other);
  await chooseFile(other, `\uFEFF${JSON.stringify(JSON.parse(exported), null, 2).replaceAll("\n", "\r\n")}`);
  const rows = other.locator(".saves li");
  await expect(rows).toHaveText([new RegExp(`50–63 · ${MARKUP} v Player 2.*finished`), /12–34/]);
  const download = other.waitForEvent("download");
  await rows.first().getByRole("button", { name: "Download" }).click();
  expect((await (await (await download).createReadStream()).toArray()).join("")).toBe(exported);
  await expect(points(other)).toHaveText(["12", "34"]);

  await rows.first().getByRole("button", { name: "Replay" }).click();
  await seek(other, "End");
  await expectTable(other, FINISHED.frame);
  await button(other, "Leave").click();
  await expect(points(other)).toHaveText(["12", "34"]);
  expect(await storedSave(other)).toBe(inProgress);
  await other.goto("./?new-visit");
  await expect(button(other, /^Continue 12–34/)).toBeVisible();
});

/** A well-formed link whose outline is five million zeros. */
function inflatingLink() {
  const deflated = deflateRawSync(Buffer.alloc(5_000_000));
  const size = Buffer.alloc(4);
  size.writeUInt32BE(deflated.length);
  const data = Buffer.concat([size, deflated]).toString("base64url");
  return `snk1-${data.length + 8}-${data}${hashText(data).slice(0, 8)}`;
}

test("a bad link names its cause, a chat app's additions do no harm, and no link replaces the match", async ({
  page,
}) => {
  await openMatch(page, afterMiss({ layout: OPEN, scores: [12, 30] }));
  const inProgress = await storedSave(page);
  const link = encodeLink({ kind: "position", frame: frameAt(FINISHED, 0, 0) });
  const bad = {
    "no snooker link": link.replace("snk", "sn"),
    "is cut off": link.slice(0, -40),
    "has been altered": link.slice(0, 50) + (link[50] === "a" ? "b" : "a") + link.slice(51),
    "is too large": link + "a".repeat(MAX_LINK_LENGTH),
    "inflates past the limit": inflatingLink(),
    "is in a newer format": link.replace("snk1", "snk9"),
  };
  for (const [cause, fragment] of Object.entries(bad)) {
    await page.evaluate((text) => void (location.hash = text), fragment);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(points(page)).toHaveText(["12", "34"]);
  }

  for (const address of [`./#${link}.`, `./#${link}?utm_source=chat&fbclid=Iw_A-1`]) {
    await page.goto(address);
    await expect(points(page)).toHaveText(["50", "40"]);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, /^Strike/).click();
    await skipShot(page);
    await openPanel(page, "Back to the match");
    await expect(points(page)).toHaveText(["12", "34"]);
  }
  await page.goto(`./#${link}`);
  await expect(points(page)).toHaveText(["50", "40"]);
  await page.goBack();
  await expect(points(page)).toHaveText(["12", "34"]);
  await page.reload();
  await expect(points(page)).toHaveText(["12", "34"]);
  expect(await storedSave(page)).toBe(inProgress);

  await page.goto(`./?utm_source=chat#${link}`);
  await expect(names(page)).toHaveText(players);
  await openPanel(page, "Title screen");
  await expect(button(page, /^Continue 12–34/)).toBeVisible();
});

test("a link from another engine ends where its sender's did, and a fault gets a link of its own", async ({ page }) => {
  const stroke = { kind: "stroke", shot: { angle: 0, speed: 1.5 } } as const;
  const { match } = playInMatch(matchFrom({ layout: OPEN }), stroke, (layout, shot, options) =>
    simulate(layout, { ...shot, angle: 0.02 }, options),
  );
  await openLink(page, { kind: "stroke", match, frameIndex: 0, moveIndex: 0 });
  await seek(page, "End");
  await expectTable(page, match.frame);
  await button(page, "Back").click();
  await expect(prompt(page)).toContainText("ran differently");

  // The engine refuses two balls in one place, which only a fault's link may hold.
  const sound = after(matchFrom({ layout: OPEN }), FEEBLE).frame;
  const frame = { ...sound, layout: { ...sound.layout, "red-1": spots.pink } };
  await openLink(page, { kind: "fault", frame, stroke, engine: "0", message: MARKUP });
  await expect(page.getByRole("alert")).toHaveText([
    /The engine reported a fault.*overlap/,
    new RegExp(`engine 0.*${MARKUP}`),
  ]);
  expect(await reading(page, "Power")).toBe(1.5);
  await button(page, "Link for a bug report").click();
  expect(read(await linkOnShow(page))).toMatchObject({
    match: { engine: ENGINE_VERSION, frame: { layout: frame.layout } },
    fault: { stroke, message: expect.stringContaining("overlap") },
  });
});
