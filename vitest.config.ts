import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/**/*.test.{ts,tsx}"],
    // A package's siblings load as Node loads them for users: built, and at full speed.
    server: { deps: { external: [/packages\/[^/]+\/dist\//] } },
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
