import { sep } from "node:path";
import { chainBetween, edgeOf, isCode, placeOf, readImportGraph, targetOf } from "./import-graph.js";

/** An editor keeps ESLint running while files change, so a graph is read again once it is this old, in milliseconds. */
const FRESH_FOR = 10_000;

/** Calls `check` with the places at both ends of each relative import in a file under a `src` folder. */
function onImports(context, check) {
  const { filename } = context;
  const root = filename.slice(0, filename.lastIndexOf(`${sep}src${sep}`) + "/src".length);
  const from = placeOf(root, filename);
  const visit = ({ source }) => {
    const specifier = source?.value;
    if (typeof specifier !== "string" || !specifier.startsWith(".") || !isCode(specifier)) return;
    const message = check(from, targetOf(root, filename, specifier), root);
    if (message) context.report({ node: source, message });
  };
  return { "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": visit };
}

/** Imports go down `floors`, which is listed from the top. The folders on a floor that is `apart` do not meet. */
const floors = {
  meta: { type: "problem", schema: false },
  create(context) {
    const [{ floors: order, apart = [] }] = context.options;
    const floorOf = ([name]) => order.findIndex((floor) => [floor].flat().includes(name));
    return onImports(context, (from, to) => {
      if (from.length > 1 && floorOf(from) < 0) return `Put ${from[0]}/ on a floor, in eslint.config.js.`;
      if (floorOf(to) < floorOf(from)) return `${from[0]}/ may not import ${to[0]}, which is on a floor above it.`;
      const [floor] = from;
      const meets = apart.includes(floor) && to[0] === floor && from[1] !== to[1] && to.length > 2;
      return meets && `${floor}/${from[1]} may not import ${floor}/${to[1]}. Move what they share down a floor.`;
    });
  },
};

/** No import may close a circle of folders or files. */
function noCircles() {
  const graphs = new Map();
  const graphOf = (root) => {
    if (!(graphs.get(root)?.until > Date.now())) {
      graphs.set(root, { graph: readImportGraph(root), until: Date.now() + FRESH_FOR });
    }
    return graphs.get(root).graph;
  };
  return {
    meta: { type: "problem" },
    create: (context) =>
      onImports(context, (fromPlace, toPlace, root) => {
        const [from, to] = edgeOf(fromPlace, toPlace);
        const back = chainBetween(graphOf(root), to, from);
        return back && `This import closes a circle: ${[from, ...back].join(" → ")}.`;
      }),
  };
}

/** An ESLint plugin that keeps imports going one way. */
export const oneWay = { rules: { floors, "no-circles": noCircles() } };
