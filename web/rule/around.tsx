/** What stands around a rule: its cards, its section, and the contents of the whole. */
import type { JSX } from "preact";
import type { NumberPage } from "../../src/search/pages/page.ts";
import { Linked } from "../parts/linked.tsx";
import { Failed, Loading } from "../parts/notice.tsx";
import { CardList, Compiling, counted } from "../search/card-list.tsx";
import { useCards } from "../search/use-cards.ts";
import { lookUp } from "../shell/look-up.ts";
import { ruleHref, searchHref } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { Mentions } from "./matches.tsx";

const MOST_CARDS = 10;
/** Of the rules beside a rule, so many on each side are shown. Section 702 has about 190. */
const REACH = 6;
const CHAPTERS = [..."123456789"];

export function ItsCards({ number }: { readonly number: string }): JSX.Element {
  const q = `rule:${number} order:edhrec`;
  const { value, error, retry } = useCards({ q, limit: MOST_CARDS });
  return (
    <section class="rule-cards stack" aria-label="Cards that it applies to">
      <h2>Cards that it applies to</h2>
      {error && <Failed onRetry={retry}>{error}</Failed>}
      {!value && !error && <Loading />}
      {value && "compiling" in value && <Compiling {...value.compiling} />}
      {value && "fault" in value && <p class="muted">{value.fault.problem}</p>}
      {value && "total" in value && (
        <>
          {value.total === 0 && <p class="muted">No card's own words bring this rule in.</p>}
          <CardList cards={value.cards} />
          {value.total > MOST_CARDS && <a href={searchHref(q)}>All {counted(value.total, "card")}</a>}
        </>
      )}
    </section>
  );
}

const depth = (number: string): number => (/[a-z]$/.test(number) ? 3 : number.includes(".") ? 2 : 1);

/** The rule among those of its own rank, under what they stand under. */
export function Neighbours({ page: { number, parents } }: { readonly page: NumberPage }): JSX.Element | null {
  const above = parents.at(-1)?.number;
  const { value: parent } = useAsync(async () => (above ? lookUp("rule", { q: above }) : undefined), [above]);
  if (parent?.kind !== "rule") return null;
  const peers = parent.subrules.filter((rule) => depth(rule.number) === depth(number));
  const at = peers.findIndex((rule) => rule.number === number);
  const shown = peers.slice(Math.max(0, at - REACH), at + REACH + 1);
  return (
    <section aria-label="In its section">
      <h2>In its section</h2>
      <p>
        <a class="rule-number" href={ruleHref(parent.number)}>
          {parent.number}
        </a>{" "}
        <Linked {...parent} />
      </p>
      <Mentions rules={shown} current={number} />
      {shown.length < peers.length && <a href={ruleHref(parent.number)}>Read all of {parent.number}</a>}
    </section>
  );
}

export function Contents(): JSX.Element {
  const { value, error, retry } = useAsync(async () => {
    const answers = await Promise.allSettled(CHAPTERS.map((q) => lookUp("rule", { q })));
    const pages = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
    // An edition may lack a chapter, but not all of them.
    if (answers[0]?.status === "rejected" && pages.length === 0) throw answers[0].reason;
    return pages.filter((page) => page.kind === "rule");
  }, []);
  if (!value) return <div class="page">{error ? <Failed onRetry={retry}>{error}</Failed> : <Loading />}</div>;
  const effective = value[0]?.edition.effective;
  return (
    <div class="page">
      <h1>Comprehensive Rules</h1>
      {effective && <p class="muted">The edition of {effective}.</p>}
      <div class="contents">
        {value.map(({ number, text, subrules }) => (
          <section key={number}>
            <h2>
              {number}. {text}
            </h2>
            <Mentions rules={subrules} />
          </section>
        ))}
      </div>
    </div>
  );
}
