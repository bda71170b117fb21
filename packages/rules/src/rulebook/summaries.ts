import { foulSummaries } from "./foul-summaries";
import { PLAY_SUMMARIES } from "./play-summaries";
import type { RuleSummary } from "./rule-summary";

/** The edition whose numbering the citations follow. */
export const RULE_EDITION = "WPBSA Official Rules of Snooker, September 2024";

/** Every rule, grouped by topic. Each clause that a ruling cites has an entry of its own. */
export const RULE_SUMMARIES: readonly RuleSummary[] = /* @__PURE__ */ PLAY_SUMMARIES.concat(
  /* @__PURE__ */ foulSummaries(),
);

/** The summary for a citation, such as `ruling.rule`. A sub-clause with none of its own gives the clause above it. */
export function ruleSummary(rule: string): RuleSummary | undefined {
  const within = RULE_SUMMARIES.filter((entry) => rule === entry.rule || rule.startsWith(`${entry.rule}(`));
  return within.sort((a, b) => b.rule.length - a.rule.length)[0];
}
