import { RULE_EDITION, ruleSummary } from "@snooker/rules";
import { Fragment, type ReactElement, useEffect, useRef, useState } from "react";
import { Sheet } from "../../ui/sheet";
import { searchRules } from "./search-rules";

/** Every rule in our own words, with its citation. Opened from a call, it starts at that call's rule. */
export function RulesSheet({ rule }: { readonly rule?: string }): ReactElement {
  const cited = rule === undefined ? undefined : ruleSummary(rule);
  const [query, setQuery] = useState("");
  const citedArticle = useRef<HTMLElement>(null);
  useEffect(() => {
    citedArticle.current?.scrollIntoView({ block: "center" });
    citedArticle.current?.focus({ preventScroll: true });
  }, []);

  const found = searchRules(query);
  const footer = (
    <>
      <input
        type="search"
        aria-label="Search the rules"
        placeholder="Search: free ball, miss, S3 R14…"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <span role="status" className="aside">
        {found.length === 1 ? "1 rule" : `${found.length} rules`}
      </span>
    </>
  );
  return (
    <Sheet title="Rules" kicker={`After the ${RULE_EDITION}`} footer={footer} wide>
      {found.length === 0 && <p className="aside">No rule has all of those words.</p>}
      {found.map((entry, index) => (
        <Fragment key={entry.rule}>
          {entry.topic !== found[index - 1]?.topic && <h3>{entry.topic}</h3>}
          <article className="rule" {...(entry === cited && { ref: citedArticle, tabIndex: -1, "aria-current": true })}>
            <h4>
              {entry.title} <cite>{entry.rule}</cite>
            </h4>
            <p>{entry.summary}</p>
            {entry.reading && <p className="aside">Our reading: {entry.reading}</p>}
          </article>
        </Fragment>
      ))}
    </Sheet>
  );
}
