import { build } from "esbuild";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE = "dist/browser.js";

/** Replaces the browser entry's build with one that has all that it imports inside it, and their licences. */
export async function bundleBrowserModule(): Promise<void> {
  const { metafile } = await build({
    entryPoints: ["src/browser.ts"],
    outfile: FILE,
    format: "esm",
    target: "es2022",
    bundle: true,
    minify: true,
    sourcemap: "linked",
    sourcesContent: false,
    metafile: true,
    logLevel: "error",
    banner: { js: "/*! snooker. MIT licence. See browser.licences.txt for the libraries within. */" },
  });
  const folders = new Set(Object.keys(metafile.inputs).flatMap((path) => DEPENDENCY.exec(path)?.[0] ?? []));
  writeFileSync("dist/browser.licences.txt", [...folders].map(licenceOf).join("\n\n"));
}

/** The folder of the package that a file belongs to. */
const DEPENDENCY = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence to ship with it.`);
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
}
