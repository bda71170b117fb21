// Builds every library, and gathers the builds into `dist` as the one package `snooker`, which a git URL installs.
// It runs in the clone that npm makes, where there is no workspace and only the root's dependencies are installed.

import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIBRARIES, ROOT } from "./libraries.js";

const [dist, scope] = [join(ROOT, "dist"), join(ROOT, "node_modules/@snooker")];
rmSync(dist, { recursive: true, force: true });
mkdirSync(scope, { recursive: true });

for (const library of LIBRARIES) {
  const folder = join(ROOT, "packages", library);
  execSync("npm run build", { cwd: folder, stdio: "inherit" });
  if (!existsSync(join(scope, library))) symlinkSync(folder, join(scope, library), "junction");
  cpSync(join(folder, "dist"), join(dist, library), { recursive: true });
}

// A package may import itself by name, so the libraries find each other through the root's `exports`.
for (const name of readdirSync(dist, { recursive: true }).filter((file) => /\.(js|d\.ts)$/.test(file))) {
  const code = readFileSync(join(dist, name), "utf8");
  writeFileSync(join(dist, name), code.replace(/(\b(?:from |import[ (])["'])@snooker\//g, "$1snooker/"));
}
