import type { JSX } from "preact";
import type { GlossaryPage, NumberPage, RuleText, SearchPage } from "../../src/search/pages/page.ts";
import { Icon } from "../parts/icon.tsx";
import { Examples, Linked } from "../parts/linked.tsx";
import { Failed, Loading } from "../parts/notice.tsx";
import { counted } from "../search/card-list.tsx";
import { DownloadOffer } from "../search/download.tsx";
import { site } from "../shell/fetching.ts";
import { lookUp } from "../shell/look-up.ts";
import { href, type PageProps, ruleHref, useTitle } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { Contents, ItsCards, Neighbours } from "./around.tsx";
import { Mentions, RuleMatches } from "./matches.tsx";

export function RulePage({ route: { rest: q, params } }: PageProps): JSX.Element {
  const search = params.get("search") === "true";
  const { value, error, pending, retry } = useAsync(async () => {
    if (!(await site()).rules) return "not imported";
    return q.trim() === "" ? "contents" : lookUp("rule", { q, search });
  }, [q, search]);
  const title = /^\d/.test(q) ? `Rule ${q}` : q || "Rules";
  useTitle(title);
  if (pending) return <Loading />;
  if (value === "contents") return <Contents />;
  if (value === undefined || value === "not imported") {
    return (
      <div class="page narrow stack">
        <h1>{title}</h1>
        {error && <Failed onRetry={retry}>{error}</Failed>}
        {error && <a href={href("rule")}>See all the rules</a>}
        <DownloadOffer />
        {/^\d{3}/.test(q) && !error && <ItsCards number={q} />}
      </div>
    );
  }
  if (value.kind === "search") return <Found page={value} />;
  return value.kind === "rule" ? <Numbered key={q} page={value} /> : <Term key={q} page={value} />;
}

/** A chapter, a section and a keyword's rule have a title where other rules have sentences. */
const isTitle = (text: string): boolean => text.length <= 72 && !/[.:][”")]*$/.test(text);

function Rules({ rules }: { readonly rules: readonly RuleText[] }): JSX.Element {
  return (
    <div class="rule-texts">
      {rules.map((rule) => (
        <div key={rule.number} class={/[a-z]$/.test(rule.number) ? "subrule" : undefined}>
          <p>
            <a class="rule-number" href={ruleHref(rule.number)}>
              {rule.number}
            </a>{" "}
            {isTitle(rule.text) ? <b>{rule.text}</b> : <Linked {...rule} />}
          </p>
          <Examples rule={rule} />
        </div>
      ))}
    </div>
  );
}

function Numbered({ page }: { readonly page: NumberPage }): JSX.Element {
  const { number, text, parents, previous, next } = page;
  const heading = isTitle(text) ? text : parents.findLast((parent) => isTitle(parent.text))?.text;
  const references = [
    ["It refers to", page.refersTo],
    ["Referred to by", page.referredToBy],
  ] as const;
  return (
    <article class="page rule-page">
      <header>
        <nav class="crumbs" aria-label="Where the rule stands">
          <a href={href("rule")}>Rules</a>
          {parents.map((parent) => (
            <a key={parent.number} href={ruleHref(parent.number)}>
              {parent.number} {isTitle(parent.text) && parent.text}
            </a>
          ))}
        </nav>
        <h1>
          <span class="muted">{number}</span> {heading}
        </h1>
      </header>
      <div class="rule-main">
        {page.notes.map((note) => (
          <p key={note} class="notice">
            {note}
          </p>
        ))}
        {!isTitle(text) && (
          <div class="panel rule-itself">
            <p>
              <Linked {...page} />
            </p>
            <Examples rule={page} />
          </div>
        )}
        {page.subrules.length > 0 && <Rules rules={page.subrules} />}
        <nav class="turning" aria-label="The rules before and after">
          {previous && (
            <a class="button small" href={ruleHref(previous)} aria-label={`Previous: ${previous}`}>
              <Icon name="left" /> {previous}
            </a>
          )}
          {next && (
            <a class="button small next" href={ruleHref(next)} aria-label={`Next: ${next}`}>
              {next} <Icon name="right" />
            </a>
          )}
        </nav>
        <Neighbours page={page} />
        {references.map(
          ([title, rules]) =>
            rules.length > 0 && (
              <section key={title}>
                <h2>{title}</h2>
                <Mentions rules={rules} />
              </section>
            ),
        )}
      </div>
      {page.cited !== null && number.length > 1 && <ItsCards number={number} />}
    </article>
  );
}

function Term({ page }: { readonly page: GlossaryPage }): JSX.Element {
  return (
    <article class="page rule-page">
      <header>
        <nav class="crumbs" aria-label="Where the term stands">
          <a href={href("rule")}>Rules</a>
          <span>Glossary</span>
        </nav>
        <h1>{page.term}</h1>
      </header>
      <div class="rule-main">
        <div class="panel rule-itself">
          <p>
            <Linked {...page} />
          </p>
        </div>
        <Rules rules={page.rules} />
      </div>
      {page.rule !== null && <ItsCards number={page.rule} />}
    </article>
  );
}

function Found({ page }: { readonly page: SearchPage }): JSX.Element {
  const { total, matches, query } = page;
  return (
    <div class="page narrow">
      <h1>Rules on “{query}”</h1>
      <p class="muted">
        {total > matches.length
          ? `The best ${matches.length} of ${counted(total, "rule")}.`
          : `${counted(total, "rule")}.`}
      </p>
      <RuleMatches page={page} most={matches.length} />
    </div>
  );
}
