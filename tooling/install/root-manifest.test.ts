import { expect, test } from "vitest";
import { manifestIn, ROOT } from "../libraries";
import { rootManifest } from "./root-manifest";

test.each(Object.entries(rootManifest()))("the root's %s mirror the libraries'", (field, expected) => {
  expect(manifestIn(ROOT)[field]).toEqual(expected);
});
