import type { Page } from "@playwright/test";
import { type Club, createClub } from "@snooker/session/remote";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnNode } from "../../../server/testing/process";
import { test as base, button } from "./game";

interface Server {
  readonly address: string;
  stop(): Promise<void>;
  /** Starts it again, with the same port and database. */
  start(): Promise<void>;
  /** A player with no screen. */
  stranger(name: string): Club;
}

/** Each test has a server of its own, which serves the same build as the static host does. */
export const test = base.extend<{ server: Server }>({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use, { project }) => {
    const folder = mkdtempSync(join(tmpdir(), "snooker-online-"));
    const GAME_FOLDER = join(import.meta.dirname, "../../node_modules/.e2e", new URL(project.use.baseURL!).port);
    const spawn = (PORT: string) => spawnNode({ PORT, GAME_FOLDER, DATABASE_URL: join(folder, "snooker.db") });
    const clubs: Club[] = [];
    let node = spawn("0");
    const address = new URL((await node.started).address).href;
    const stop = async () => void (node.child.kill("SIGKILL"), await node.exited);
    await use({
      address,
      stop,
      start: async () => void (await (node = spawn(new URL(address).port)).started),
      stranger: (name) => clubs[clubs.push(createClub(address, { name })) - 1]!,
    });
    for (const club of clubs) club.close();
    await stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.address),
});

/** The browser's own complaint when a socket cannot be opened. */
export const NO_SOCKET = /WebSocket connection to/;

export const presence = (page: Page) => page.locator(".online-board .presence");
export const sheet = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });

export async function openLobby(page: Page) {
  await page.goto("./");
  await button(page, /^Play online/).click();
}

export async function fromMenu(page: Page, name: string) {
  await button(page, "Menu").click();
  await button(page, name).click();
}
