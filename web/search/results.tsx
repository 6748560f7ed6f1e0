import type { JSX } from "preact";
import type { SearchResult } from "../../src/search/query/search.ts";
import { DidYouMean } from "../card/did-you-mean.tsx";
import { Icon } from "../parts/icon.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { RuleMatches } from "../rule/matches.tsx";
import { site } from "../shell/fetching.ts";
import { lookUp } from "../shell/look-up.ts";
import { href } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { CardList, Compiling, counted } from "./card-list.tsx";
import { useCards } from "./use-cards.ts";

const PAGE_SIZE = 30;

/** Whether it is words, with no operator. "Circle of Protection: Red" is words. */
export const isPlain = (query: string): boolean => !/\w[:=<>]\S|[<>=]|^\s*!/.test(query);

interface ResultsProps {
  readonly query: string;
  readonly page: number;
}

export function Results({ query, page }: ResultsProps): JSX.Element {
  const { value, error } = useCards({ q: query, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, details: true });
  const rules = useAsync(
    async () => (isPlain(query) && page === 1 && (await site()).rules ? lookUp("rule", { q: query }) : undefined),
    [],
  ).value;
  const hasRules = rules && (rules.kind !== "search" || rules.total > 0);
  // A term of the rules, or a question that names no card, is about the rules first.
  const rulesFirst = rules?.kind !== "search" || (value && !("total" in value && value.total > 0));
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
          <Problem>{error}</Problem>
        ) : !value ? (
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
    </div>
  );
}

function Cards({ query, page, found }: ResultsProps & { readonly found: SearchResult }): JSX.Element {
  const { total, cards, notes } = found;
  const last = Math.ceil(total / PAGE_SIZE);
  const turn = (to: number, label: string, icon: "left" | "right"): JSX.Element => (
    <a class="button" href={href("search", "", { q: query, page: String(to) })} onClick={() => scrollTo(0, 0)}>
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
      {total === 0 && isPlain(query) && <Suggestions query={query} />}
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

function Suggestions({ query }: { readonly query: string }): JSX.Element | null {
  const { value } = useAsync(() => lookUp("card", { name: query }), [query]);
  return value ? <DidYouMean names={value.card ? [value.card.name] : value.candidates} /> : null;
}
