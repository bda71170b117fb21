import { RULE_SUMMARIES, type RuleSummary } from "@snooker/rules";

/** Case, hyphens and curly apostrophes make no difference to a search. */
function plain(text: string): string {
  return text.toLowerCase().replaceAll("-", "").replaceAll("’", "'");
}

/** The rules that hold every word of a query, in the rulebook's order. */
export function searchRules(query: string): RuleSummary[] {
  const words = plain(query).split(/\s+/);
  return RULE_SUMMARIES.filter(({ rule, topic, title, summary, reading = "" }) => {
    const text = plain([rule, topic, title, summary, reading].join(" "));
    return words.every((word) => text.includes(word));
  });
}
