import { LIBRARIES, manifestIn, ROOT } from "../libraries";

type Fields = Record<string, unknown>;

/** What the root's package.json must say, for an install from git to offer all that the libraries do. */
export function rootManifest(): Fields {
  const manifests = LIBRARIES.map((library) => ({ library, ...manifestIn(ROOT, "packages", library) }));
  const union = (field: string): Fields =>
    Object.fromEntries(
      manifests
        .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
        .filter(([name]) => !name.startsWith("@snooker/"))
        .sort(([a], [b]) => a.localeCompare(b)),
    );
  /** A library's value, with its paths as the root has them. Only `dist` is moved. */
  const moved = <T>(library: string, value: T): T =>
    JSON.parse(
      JSON.stringify(value)
        .replace(/"\.\/(?!dist\/)/g, `"./packages/${library}/`)
        .replaceAll('"./dist/', `"./dist/${library}/`),
    );

  const exports = manifests.flatMap(({ library, exports }) =>
    Object.entries(exports)
      .filter(([path]) => path !== "./package.json")
      .map(([path, target]) => [`./${library}${path.slice(1)}`, moved(library, target)]),
  );
  const peerDependencies = union("peerDependencies");
  return {
    sideEffects: manifests.flatMap(({ library, sideEffects }) => moved(library, sideEffects || [])),
    bin: Object.assign({}, ...manifests.map(({ library, bin }) => moved(library, bin ?? {}))),
    exports: { ...Object.fromEntries(exports), "./package.json": "./package.json" },
    dependencies: union("dependencies"),
    peerDependencies,
    peerDependenciesMeta: Object.fromEntries(Object.keys(peerDependencies).map((name) => [name, { optional: true }])),
  };
}
