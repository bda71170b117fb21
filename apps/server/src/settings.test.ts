import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("by default a node is on loopback, trusts nobody and has no metrics", () => {
  expect(readSettings({ HOST: " ", PORT: "" })).toMatchObject({
    HOST: "127.0.0.1",
    DATABASE_URL: expect.stringMatching(/apps.server.data.snooker\.db$/),
    ALLOWED_ORIGINS: [],
    TRUSTED_PROXIES: [],
  });
  expect(readSettings({}).METRICS_PORT).toBeUndefined();
});

test("lists and numbers are read as people type them", () => {
  const settings = readSettings({ PORT: " 8080\r", ALLOWED_ORIGINS: "https://A.example/game/, http://b.example:81," });
  expect(settings).toMatchObject({ PORT: 8080, ALLOWED_ORIGINS: ["https://a.example", "http://b.example:81"] });
  expect(readSettings({ DATABASE_URL: "C:\\data\\snooker.db" }).DATABASE_URL).toBe("C:\\data\\snooker.db");
});

test.each([
  ["PORT", "70000"],
  ["DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/snooker"],
  ["DATABASE_URL", "sqlite:snooker.db"],
  ["DATABASE_URL", ":memory:"],
  ["ALLOWED_ORIGINS", "example.org"],
  ["ALLOWED_ORIGINS", "https://*.example.org"],
  ["TRUSTED_PROXIES", "true"],
  ["TRUSTED_PROXIES", "1"],
  ["GAME_FOLDER", "no such folder"],
  ["LOG_LEVEL", "loud"],
  ["MAX_SOCKETS", "0"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} is (?!.*hunter2).*Give`));
});
