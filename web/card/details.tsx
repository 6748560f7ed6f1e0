import type { JSX } from "preact";
import type { CardPage, CardRule, CardRuling } from "../../src/search/pages/page.ts";
import { Linked } from "../parts/linked.tsx";
import { Symbols } from "../parts/mana.tsx";
import { ruleHref, searchHref } from "../shell/router.ts";
import { named } from "./phrases.ts";

/** Its number may mean another rule in the imported edition. */
const isUnquoted = ({ status }: CardRule): boolean => status === "missing";

export interface RuleListProps {
  readonly name: string;
  readonly rules: readonly CardRule[];
  readonly lit: readonly CardRule[];
  readonly onPoint: (rule: CardRule | undefined) => void;
}

export function RuleList({ name, rules, lit, onPoint }: RuleListProps): JSX.Element {
  if (rules.length === 0) return <p class="muted">Nothing on this card brings in a rule of its own.</p>;
  return (
    <ul class="card-rules plain-list">
      {rules.map((rule) => (
        <li
          key={rule.cited}
          class={lit.includes(rule) ? "lit" : undefined}
          onPointerEnter={() => onPoint(rule)}
          onPointerLeave={() => onPoint(undefined)}
          onFocusIn={() => onPoint(rule)}
          onFocusOut={() => onPoint(undefined)}
        >
          <div class="card-rule-head">
            {isUnquoted(rule) ? (
              <span class="chip">{rule.number}</span>
            ) : (
              <a class="rule-number" href={ruleHref(rule.number)}>
                {rule.number}
              </a>
            )}
            {rule.heading && <b>{rule.heading}</b>}
            {rule.because.toLowerCase() !== rule.heading?.toLowerCase() && (
              <q class="muted">
                <Symbols text={named(rule.because, name)} />
              </q>
            )}
          </div>
          {rule.text !== null && (
            <p>
              <Linked text={rule.text} links={rule.links} />
            </p>
          )}
          {isUnquoted(rule) && (
            <p class="muted">
              The imported edition of the rules has no such rule.
              {rule.see && (
                <>
                  {" "}
                  <a href={ruleHref(rule.see)}>See {rule.see}.</a>
                </>
              )}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Rulings({ rulings }: { readonly rulings: readonly CardRuling[] }): JSX.Element | null {
  if (rulings.length === 0) return null;
  return (
    <section aria-labelledby="rulings">
      <h2 id="rulings" tabIndex={-1}>
        Rulings
      </h2>
      <ul class="rulings plain-list">
        {rulings.map(({ published_at, comment, links, source }, at) => (
          <li key={at}>
            <p>
              <Linked text={comment} links={links} />
            </p>
            <span class="muted">
              {published_at}
              {source === "scryfall" && " · Scryfall's note"}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const FORMATS = ["Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Commander"];
const TONES: Readonly<Record<string, string>> = { legal: "good", restricted: "warn", banned: "bad" };

export function Facts({ card: { legalities, meanings } }: { readonly card: CardPage }): JSX.Element {
  const formats = FORMATS.flatMap((format) => {
    const legality = legalities[format.toLowerCase()] ?? "";
    return TONES[legality] ? { format, legality } : [];
  });
  return (
    <>
      {formats.length > 0 && (
        <section>
          <h2 class="eyebrow">Formats</h2>
          <div class="row">
            {formats.map(({ format, legality }) => (
              <span key={format} class={`chip ${TONES[legality]}`}>
                {format}: {legality}
              </span>
            ))}
          </div>
        </section>
      )}
      {meanings.length > 0 && (
        <section>
          <h2 class="eyebrow">Find cards like it</h2>
          <div class="row">
            {meanings.map((term) => (
              <a key={term} class="chip" href={searchHref(term)}>
                {term}
              </a>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
