import { clubTable } from "@snooker/geometry";
import { plyOf } from "@snooker/rules";
import { createStore, get, set } from "idb-keyval";
import { expect, test, vi } from "vitest";
import { openLink } from "../features/link/open-link";
import REPLY from "../services/fixtures/reply-1.txt?raw";
import BY_LINK from "../services/fixtures/save-1-by-link.json?raw";
import JAWS from "../services/fixtures/save-1-jaws.json?raw";
import SHOOT_OUT from "../services/fixtures/save-1-shoot-out.json?raw";
import SAVE from "../services/fixtures/save-1.json?raw";
import { miss, notices, openTab } from "./testing/harness";

// The first release wrote these fixtures. Every later one must open them, so they are never edited.

/** Stores a save as the first release did, and continues it. */
async function continued(text) {
  const store = createStore("snooker", "saves");
  await set("12-34", text, store);
  await set("latest", "12-34", store);
  const tab = openTab();
  await tab.resume();
  return { ...tab, firstText: () => get("12-34", store) };
}

test.each([
  ["against the computer", SAVE.replace('[null,"club"]', '["club",null]')],
  ["with a ball in the jaws", JAWS],
  ["of a four-handed Shoot Out", SHOOT_OUT],
])("a released save %s is played on in its own place, and what was stored is left as it was", async (_, text) => {
  const tab = await continued(text);
  const before = plyOf(tab.match());
  tab.play(miss());
  expect(notices()).toEqual([]);
  expect(plyOf(tab.match())).toBe(before + 1);
  expect((await tab.saves()).map(({ seated }) => seated.match)).toEqual([tab.match()]);
  expect(await tab.firstText()).toBe(text);
});

test("the ball in the jaws stays past the line of the cushions, where it was left", async () => {
  const { y } = (await continued(JAWS)).state().frame.layout["red-1"];
  const { width, ballRadius } = clubTable;
  expect(y).toBeGreaterThan(width / 2 - ballRadius);
});

test("a released reply joins the released save that it answers", async () => {
  const tab = await continued(BY_LINK);
  const open = vi.spyOn(tab.shell, "open");
  await openLink(tab.shell, REPLY);
  await open.mock.calls[0][1].onward.run();
  expect(tab.state()).toMatchObject({ phase: "aiming", frame: { scores: [4, 4], players: ["Ann", "Bob"] } });
  expect((await tab.saves()).map(({ seated }) => plyOf(seated.match))).toEqual([2]);
});
