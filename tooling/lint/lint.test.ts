import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

async function brokenRules(folder, code, file = "example.ts") {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/src/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

const PACKAGES = ["geometry", "physics", "rules", "ai", "session", "react", "cli"];
const IMPORTS = {
  "packages/geometry": [],
  "packages/physics": ["geometry"],
  "packages/rules": ["geometry"],
  "packages/ai": ["geometry", "physics", "rules"],
  "packages/session": ["geometry", "rules"],
  "packages/react": ["geometry", "physics", "rules", "session"],
  "packages/cli": ["geometry", "physics", "rules", "ai"],
  "apps/server": ["geometry", "physics", "rules", "ai", "session"],
  "apps/demo": ["geometry", "physics", "rules", "ai", "session", "react"],
};
const pairs = Object.keys(IMPORTS).flatMap((from) => PACKAGES.map((to) => [from, to]));

test.each(pairs)("%s imports %s only if the design says so", async (from, to) => {
  const broken = await brokenRules(from, `export * from "@snooker/${to}";`);
  expect(broken).toEqual(IMPORTS[from].includes(to) ? [] : ["no-restricted-imports"]);
});

test.each([
  ["up a floor", "apps/demo", "ui/example.ts", 'export * from "../services/example";'],
  ["up a floor, for a type", "packages/rules", "position/example.ts", 'export type * from "../match/match";'],
  ["from mode to mode", "apps/demo", "modes/match/example.ts", 'export * from "../replay/example";'],
  ["from mode to mode, lazily", "apps/demo", "modes/match/example.ts", 'await import("../replay/example");'],
  ["from a folder on no floor", "apps/demo", "extras/example.ts", 'export * from "../ui/example";'],
])("an import %s fails", async (_, folder, file, code) => {
  expect(await brokenRules(folder, code, file)).toContain("one-way/floors");
});

test("an import down a floor, or within a mode, passes", async () => {
  const code = 'export * from "../../ui/example"; export * from "./parts/other";';
  expect(await brokenRules("apps/demo", code, "modes/match/example.ts")).toEqual([]);
});

test.each([
  ["folders", "turn/example.ts", "../local/clock"],
  ["files", "local/timekeeper.ts", "./create-host"],
])("an import that closes a circle of %s fails", async (_, file, path) => {
  expect(await brokenRules("packages/session", `export * from "${path}";`, file)).toEqual(["one-way/no-circles"]);
});

test.each([
  ["packages/rules", "../../physics/src/index"],
  ["packages/ai", "@snooker/physics/src/simulate"],
  ["packages/physics", "node:fs"],
  ["packages/physics", "path"],
  ["apps/demo", "@snooker/geometry/internal"],
  ["apps/demo", "../../../packages/rules/src/index"],
])("%s may not import %s", async (folder, path) => {
  expect(await brokenRules(folder, `export * from "${path}";`)).toContain("no-restricted-imports");
});

test.each([
  "document.title",
  "window",
  "process.env",
  "Buffer",
  "setTimeout",
  "performance.now()",
  "Date.now()",
  "new Date()",
  "globalThis.crypto",
  "Math.random()",
  "2 ** 3",
  'Math["sin"](1)',
  ...["sin", "cos", "tan", "atan2", "acos", "exp", "log", "pow", "hypot", "cbrt"].map((name) => `Math.${name}(1)`),
])("a library may not use %s", async (expression) => {
  expect(await brokenRules("packages/physics", `export const value = ${expression};`)).not.toEqual([]);
});

test("a library may not have a top-level variable", async () => {
  const code = "let count = 0; export const next = (): number => ++count;";
  expect(await brokenRules("packages/ai", code)).toEqual(["no-restricted-syntax"]);
});

test("a library may use exact arithmetic", async () => {
  expect(await brokenRules("packages/physics", "export const value = Math.sqrt(Math.abs(Math.PI / 2));")).toEqual([]);
});

test("lint passes over what git ignores, such as self-play's bundles, and not over tests", async () => {
  const paths = [".selfplay/a/player.mjs", "packages/ai/dist/index.js", "packages/ai/src/think.test.ts"];
  expect(await Promise.all(paths.map((path) => eslint.isPathIgnored(path)))).toEqual([true, true, false]);
});
