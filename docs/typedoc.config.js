import process from "node:process";
import { Converter } from "typedoc";
import { ENTRIES } from "../tooling/libraries.js";

/** Names each module as it is imported: `geometry/src/mesh` is `@snooker/geometry/mesh`. */
function importNames({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) module.name = `@snooker/${module.name.replace("/src", "")}`;
  });
}

export default {
  name: "snooker API",
  entryPoints: ENTRIES.map(
    ({ library, file }) => `../packages/${library}/src/${file === "index" ? "" : `${file}/`}index.ts`,
  ),
  tsconfig: "tsconfig.typedoc.json",
  out: ".vitepress/dist/api",
  plugin: [importNames],
  favicon: "../apps/demo/public/icon.svg",
  navigationLinks: { Manual: process.env.SITE_BASE ?? "/" },
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  // Each package has its own type check.
  skipErrorChecking: true,
  // The committed API reports show the types that are used but not exported.
  validation: { notExported: false },
  treatWarningsAsErrors: true,
};
