import "./rule.css";
import type { JSX } from "preact";
import type { RuleMention, RulePage, SearchPage } from "../../src/search/pages/page.ts";
import { Symbols } from "../parts/mana.tsx";
import { href, ruleHref } from "../shell/router.ts";

type Mention = Pick<RuleMention, "number" | "text"> & Partial<SearchPage["matches"][number]>;

function Marked({ text, marks = [] }: Mention): JSX.Element {
  const cuts = [0, ...marks.flat(), text.length];
  return (
    <>
      {cuts.slice(1).map((end, at) => {
        const words = <Symbols key={at} text={text.slice(cuts[at], end)} />;
        return at % 2 === 0 ? words : <mark key={at}>{words}</mark>;
      })}
    </>
  );
}

/** Rules to go to, each with the start of its text. */
export function Mentions({
  rules,
  current,
}: {
  readonly rules: readonly Mention[];
  readonly current?: string;
}): JSX.Element {
  return (
    <ul class="mentions plain-list">
      {rules.map((rule) => (
        <li key={rule.number}>
          <a href={ruleHref(rule.number)} aria-current={rule.number === current ? "page" : undefined}>
            <span class="rule-number">{rule.number}</span>{" "}
            <span class="mention-text">
              {rule.heading && <b>{rule.heading}: </b>}
              <Marked {...rule} />
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** What the rules have for some words: a term of the glossary, a number, or the best matches. */
export function RuleMatches({ page, most }: { readonly page: RulePage; readonly most: number }): JSX.Element {
  if (page.kind === "rule") return <Mentions rules={[page]} />;
  if (page.kind === "glossary") {
    return (
      <div class="stack">
        <a class="panel term" href={ruleHref(page.term)}>
          <b>{page.term}</b>{" "}
          <span>
            <Symbols text={page.text} />
          </span>
        </a>
        <Mentions rules={page.rules.slice(0, most)} />
        <a href={href("rule", page.term, { search: "true" })}>All rules that mention it</a>
      </div>
    );
  }
  return (
    <div class="stack">
      {page.terms.length > 0 && (
        <div class="row">
          {page.terms.map((term) => (
            <a key={term} class="chip" href={ruleHref(term)}>
              {term}
            </a>
          ))}
        </div>
      )}
      <Mentions rules={page.matches.slice(0, most)} />
      {page.matches.length > most && <a href={href("rule", page.query, { search: "true" })}>More rules</a>}
    </div>
  );
}
