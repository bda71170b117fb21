import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { expectInstallToWork } from "../testing/newcomer";
import { copyRepository } from "../testing/repository";
import { scratchFolder } from "../testing/shell";

const [repository, project] = [scratchFolder(), scratchFolder()];

test("the first example, every package and the command work from a git URL", async () => {
  await copyRepository(repository);
  const peers = ["react", "react-dom", "three", "@react-three/fiber"];
  await expectInstallToWork(project, ["--allow-git=all", `git+${pathToFileURL(repository)}`, ...peers], "snooker/");
});
