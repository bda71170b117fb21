import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/** Tests and what only they use. They may import anything. */
export const TESTS = ["**/*.test.{ts,tsx}", "**/*.spec.ts", "**/testing/**"];
const IS_TEST = /\.(test|spec)\.tsx?$|(^|[\\/])testing[\\/]/;

/** A file's or an import's place under `root`, as a list of names with no extension. */
export function placeOf(root, path) {
  return relative(root, path.replace(/\.tsx?$|\?.*/, "")).split(sep);
}

/** The place that a relative import names. */
export function targetOf(root, file, specifier) {
  return placeOf(root, resolve(dirname(file), specifier));
}

/**
 * An import, seen from the deepest folder that holds both of its ends: the file or folder there that it leaves, and
 * the one that it enters.
 */
export function edgeOf(from, to) {
  const depth = from.findIndex((name, i) => name !== to[i]);
  const shared = depth < 0 ? from.length - 1 : depth;
  // An import of a folder is an import of its index.
  return [from, [...to, "index"]].map((place) => place.slice(0, shared + 1).join("/"));
}

/** For each file or folder under `root`, the neighbours that it imports. Type imports and lazy ones count. */
export function readImportGraph(root) {
  const graph = new Map();
  const isSource = (name) => /\.tsx?$/.test(name) && !IS_TEST.test(name);
  for (const name of readdirSync(root, { recursive: true }).filter(isSource)) {
    const file = join(root, name);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (!fileName.startsWith(".") || !isCode(fileName)) continue;
      const [from, to] = edgeOf(placeOf(root, file), targetOf(root, file, fileName));
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
}

/** Whether an import is of code. Data and styles import nothing back. */
export function isCode(specifier) {
  return !/\.(json|css)(\?|$)/.test(specifier);
}

/** The shortest chain of imports from one file or folder to another, with both ends, if there is one. */
export function chainBetween(graph, start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [at, chain] of chains) {
    if (at === end) return chain;
    for (const next of graph.get(at) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}
