import type { JSX } from "preact";
import type { SearchResult } from "../../src/search/query/search.ts";
import { Icon } from "../parts/icon.tsx";
import { Failed, Loading, Problem } from "../parts/notice.tsx";
import { RuleMatches } from "../rule/matches.tsx";
import { site } from "../shell/fetching.ts";
import { lookUp } from "../shell/look-up.ts";
import { askHref, href } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { CardList, Compiling, counted } from "./card-list.tsx";
import { useCards } from "./use-cards.ts";

const PAGE_SIZE = 30;

/** Whether it is words, with no operator. "Circle of Protection: Red" is words. */
const isPlain = (query: string): boolean => !/\w[:=<>]\S|[<>=]|^\s*!/.test(query);

interface ResultsProps {
  readonly query: string;
  readonly page: number;
}

export function Results({ query, page, onRetry }: ResultsProps & { readonly onRetry: () => void }): JSX.Element {
  const cards = useCards({ q: query, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, details: true });
  const ruled = useAsync(
    async () => (isPlain(query) && page === 1 && (await site()).rules ? lookUp("rule", { q: query }) : undefined),
    [],
  );
  const [value, rules] = [cards.value, ruled.value];
  const found = value && "total" in value ? value : undefined;
  // That no card matches is only half of the answer, and would pass for all of it.
  const error = cards.error ?? (found?.total === 0 ? ruled.error : undefined);
  const hasRules = rules && (rules.kind !== "search" || rules.total > 0);
  const isNamed = found?.cards[0]?.name.toLowerCase() === query.toLowerCase();
  // A term of the rules, or words that are like no card's name, are about the rules first.
  const rulesFirst = !isNamed && (rules?.kind !== "search" || (value && !found?.total));
  const ruleSection = hasRules && (
    <section key="rules" class="found-rules" aria-label="Rules">
      <h2>Rules</h2>
      <RuleMatches page={rules} most={5} />
    </section>
  );
  return (
    <div class={`results${hasRules ? " with-rules" : ""}`}>
      {rulesFirst && ruleSection}
      <section key="cards" class="stack" aria-label="Cards">
        {error ? (
          <Failed onRetry={onRetry}>{error}</Failed>
        ) : !value || (found?.total === 0 && ruled.pending) ? (
          <Loading>Searching…</Loading>
        ) : "compiling" in value ? (
          <Compiling {...value.compiling} />
        ) : "fault" in value ? (
          <Problem>
            <code class="faulty">
              {query.slice(0, value.fault.start)}
              <mark>{query.slice(value.fault.start, value.fault.end) || " "}</mark>
              {query.slice(value.fault.end)}
            </code>
            {value.fault.problem.replace(/^[a-z]/, (first) => first.toUpperCase())}
          </Problem>
        ) : (
          <Cards query={query} page={page} found={value} />
        )}
      </section>
      {!rulesFirst && ruleSection}
      {ruled.error && !error && <Failed onRetry={onRetry}>{`The rules were not searched. ${ruled.error}`}</Failed>}
    </div>
  );
}

function Cards({ query, page, found }: ResultsProps & { readonly found: SearchResult }): JSX.Element {
  const { total, cards, notes } = found;
  const last = Math.ceil(total / PAGE_SIZE);
  const turn = (to: number, label: string, icon: "left" | "right"): JSX.Element => (
    <a class="button" href={href("search", "", { q: query, page: String(to) })}>
      {icon === "left" && <Icon name={icon} />}
      {label}
      {icon === "right" && <Icon name={icon} />}
    </a>
  );
  return (
    <>
      <h2 aria-live="polite">{total > 0 ? counted(total, "card") : "No cards match"}</h2>
      {notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {total === 0 && isPlain(query) && (
        <p>
          <a href={askHref(query)}>Ask it as a question</a>
        </p>
      )}
      <CardList cards={cards} />
      {total > 0 && (last > 1 || page > 1) && (
        <nav class="row pager" aria-label="Pages of results">
          {page > 1 && turn(Math.min(last, page - 1), "Previous", "left")}
          <span class="muted">
            Page {page} of {last.toLocaleString("en")}
          </span>
          {page < last && turn(page + 1, "Next", "right")}
        </nav>
      )}
    </>
  );
}
