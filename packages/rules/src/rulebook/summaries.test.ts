import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULE_EDITION, RULE_SUMMARIES, ruleSummary } from "../index";

test("every citation in the referee's source has a summary of its own", () => {
  const source = ["../model/", "../fouls/", "../referee/"]
    .map((folder) => new URL(folder, import.meta.url))
    .flatMap((folder) => readdirSync(folder).map((file) => new URL(file, folder)))
    .filter(({ pathname }) => /(?<!\.test)\.ts$/.test(pathname))
    .map((file) => readFileSync(file, "utf8"));
  const cited = new Set(source.join().match(/(?<=")(S\d R\d+[()a-z]*|Shoot Out: [a-z ]+)(?=")/g));
  expect(cited.size).toBeGreaterThan(45);
  expect([...cited].filter((rule) => ruleSummary(rule)?.rule !== rule)).toEqual([]);
  expect(new Set(RULE_SUMMARIES.map(({ rule }) => rule)).size).toBe(RULE_SUMMARIES.length);
});

test("a sub-clause finds the clause above it, and a longer number is another rule", () => {
  expect(ruleSummary("S3 R7(e)").title).toBe("Spotting colours");
  expect(ruleSummary("S3 R12(c)").title).toBe("Scoring with a free ball");
  expect(ruleSummary("S3 R15")).toBeUndefined();
});

test("the manual's page is the summaries", async () => {
  const lines = [
    "# The rules, in brief",
    `Numbered as in the ${RULE_EDITION}, and in our own words. [The referee](rules.md#sources) says how far the citations were checked. This page is made from \`RULE_SUMMARIES\` by \`npx vitest run packages/rules/src/rulebook -u\`.`,
  ];
  RULE_SUMMARIES.forEach(({ rule, topic, title, summary, reading }, i) => {
    if (topic !== RULE_SUMMARIES[i - 1]?.topic) lines.push(`## ${topic}`);
    lines.push(`**${title}** (${rule}). ${summary}`, ...(reading ? [`> Our reading: ${reading}`] : []));
  });
  await expect(`${lines.join("\n\n")}\n`).toMatchFileSnapshot("../../../../docs/rule-summaries.md");
});
