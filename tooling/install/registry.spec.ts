// Rehearses two releases in a scratch copy, against a registry that listens on loopback and has no uplinks.

import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LIBRARIES, manifestIn, ROOT } from "../libraries";
import { expectInstallToWork } from "../testing/newcomer";
import { COMMITTER, copyRepository } from "../testing/repository";
import { run, scratchFolder } from "../testing/shell";

const [storage, repository, project] = [scratchFolder(), scratchFolder(), scratchFolder()];
let server, registry, first, second;

/** Versions and publishes, and gives every version that the registry then holds of each library. */
async function release() {
  // The default registry is the local one too, so that nothing can be published anywhere else.
  const env = { ...COMMITTER, npm_config_registry: registry, NPM_CONFIG_REGISTRY: registry };
  const changeset = join(ROOT, "tooling/node_modules/@changesets/cli/bin.js");
  await run(repository, ["node", changeset, "version"], { env });
  await run(repository, ["node", changeset, "publish"], { env });

  const versions = {};
  for (const library of LIBRARIES) {
    versions[library] = Object.keys((await (await fetch(`${registry}@snooker/${library}`)).json()).versions);
  }
  return versions;
}

beforeAll(async () => {
  server = await runServer({
    self_path: join(storage, "config.yaml"),
    storage,
    uplinks: {},
    packages: { "@snooker/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    middlewares: { audit: { enabled: false } },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `//127.0.0.1:${server.address().port}/`;
  registry = `http:${host}`;

  await copyRepository(repository);
  for (const folder of [repository, project]) {
    writeFileSync(join(folder, ".npmrc"), `@snooker:registry=${registry}\n${host}:_authToken=rehearsal\n`);
  }
  await run(repository, ["pnpm", "install", "--filter", "@snooker/*", "--frozen-lockfile", "--prefer-offline"]);
  for (const library of LIBRARIES) {
    cpSync(join(ROOT, "packages", library, "dist"), join(repository, "packages", library, "dist"), { recursive: true });
  }
  first = await release();

  appendFileSync(join(repository, "packages/rules/README.md"), "\nA change.\n");
  writeFileSync(join(repository, ".changeset/rehearsal.md"), '---\n"@snooker/rules": minor\n---\n\nA new rule.\n');
  second = await release();
});

afterAll(() => server?.close());

test("a release publishes every package", () => {
  for (const library of LIBRARIES) expect(first[library]).toHaveLength(1);
});

test("a change to the rules alone leaves geometry and physics at their versions", () => {
  expect(second.geometry).toEqual(first.geometry);
  expect(second.physics).toEqual(first.physics);

  const [major, minor] = first.rules[0].split(".").map(Number);
  const next = `${major}.${minor + 1}.0`;
  expect(second.rules).toEqual([...first.rules, next]);
  expect(readFileSync(join(repository, "packages/rules/CHANGELOG.md"), "utf8")).toMatch(
    new RegExp(`## ${next}\\s+### Minor Changes\\s+- A new rule`),
  );
});

test("the first example works from the registry, and the opponent brings the new rules", async () => {
  await expectInstallToWork(
    project,
    LIBRARIES.map((library) => `@snooker/${library}`),
  );
  const installed = join(project, "node_modules/@snooker");
  expect(manifestIn(installed, "rules").version).toBe(second.rules[1]);
  const copies = await run(project, ["npm", "ls", "--parseable", "--all", "@snooker/rules"]);
  expect(copies.trim().split("\n")).toHaveLength(1);
});
