// Compares each built entry point with its committed report. `pnpm api` rewrites the reports.

import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, describe, expect, test } from "vitest";
import { ENTRIES, ROOT } from "../libraries";

const scratch = mkdtempSync(join(tmpdir(), "snooker-api-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const compilerOptions = { strict: true, skipLibCheck: true, types: [] };

describe.each(ENTRIES)("$name", ({ library, file }) => {
  const projectFolder = join(ROOT, "packages", library);
  const types = join(projectFolder, "dist", `${file}.d.ts`);

  test("matches its report: if the change is meant, run `pnpm api` and add a changeset", async () => {
    const overrideTsconfig = {
      files: [types],
      compilerOptions: { ...compilerOptions, lib: ["es2022", "dom"], module: "nodenext" },
    };
    const config = ExtractorConfig.prepare({
      configObject: {
        projectFolder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig },
        apiReport: {
          enabled: true,
          reportFileName: file,
          reportFolder: scratch,
          reportTempFolder: scratch,
          includeForgottenExports: true,
        },
      },
      configObjectFullPath: undefined,
      packageJsonFullPath: join(projectFolder, "package.json"),
    });
    Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
    const report = readFileSync(join(scratch, `${file}.api.md`), "utf8");
    await expect(report).toMatchFileSnapshot(join(projectFolder, "api", `${file}.api.md`));
  });

  test("has a doc comment on every name", () => {
    const program = ts.createProgram([types], { ...compilerOptions, noLib: true, module: ts.ModuleKind.Preserve });
    const checker = program.getTypeChecker();
    const names = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)!)!);
    const bare = names.filter((name) => checker.getAliasedSymbol(name).getDocumentationComment(checker).length === 0);
    expect(names).not.toEqual([]);
    expect(bare.map(({ name }) => name)).toEqual([]);
  });
});
