import "./card.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Place } from "../../src/search/applies/applied-rule.ts";
import type { CardRule } from "../../src/search/pages/page.ts";
import type { FoundCard } from "../../src/site/lookups.ts";
import { Icon } from "../parts/icon.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Failed, Loading } from "../parts/notice.tsx";
import { DownloadOffer } from "../search/download.tsx";
import { lookUp } from "../shell/look-up.ts";
import { type PageProps, searchHref, tryCustomHref, tryHref, useTitle } from "../shell/router.ts";
import { useAsync } from "../shell/use-async.ts";
import { Facts, RuleList, Rulings } from "./details.tsx";
import { DidYouMean } from "./did-you-mean.tsx";
import { Faces } from "./faces.tsx";
import { rulesOf } from "./phrases.ts";
import { WithAnother } from "./with-another.tsx";

export function CardPage({ route: { rest: name, params } }: PageProps): JSX.Element {
  const id = params.get("id") ?? "";
  const { value, error, pending, retry } = useAsync(() => lookUp("card", { name, id }), [name, id]);
  useTitle((!pending && value?.card?.name) || name);
  if (pending) return <Loading />;
  if (value?.card) return <Card key={value.card.name} {...value} asked={name} />;
  return (
    <div class="page narrow stack">
      <h1>{error ? name : `No card is named “${name}”`}</h1>
      {error && <Failed onRetry={retry}>{error}</Failed>}
      <DidYouMean names={value?.candidates ?? []} />
      <p>
        <a href={searchHref(name)}>Search for it</a>
      </p>
      <DownloadOffer />
    </div>
  );
}

function Card({ card, guessed, printed, asked }: FoundCard & { readonly asked: string }): JSX.Element {
  const [pointed, setPointed] = useState<Place>();
  const [chosen, setChosen] = useState<Place>();
  const [pointedRule, setPointedRule] = useState<CardRule>();
  const rulesSection = useRef<HTMLElement>(null);
  const phrase = chosen ?? pointed;
  const lit = phrase ? rulesOf(phrase, card.rules) : [];
  const choose = (next: Place | undefined): void => {
    setChosen(next);
    // The rules may be under the card, on a phone, or scrolled past.
    if (next)
      requestAnimationFrame(() => rulesSection.current?.firstElementChild?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <article class="page card-page">
      <header class="card-head">
        <h1>{card.name}</h1>
        {card.supported && (
          <div class="row">
            <a class="button primary" href={printed ? tryCustomHref(printed) : tryHref(card.name)}>
              <Icon name="play" />
              Try it
            </a>
            {!printed && <WithAnother name={card.faces[0]?.name ?? card.name} />}
          </div>
        )}
        {guessed && <p class="notice">No card is named “{asked}”. This is the nearest.</p>}
      </header>
      <div class="card-side">
        <Faces
          card={card}
          lit={pointedRule?.places ?? (phrase ? [phrase] : [])}
          chosen={chosen}
          onPoint={setPointed}
          onChoose={choose}
        />
        <p class="pointing muted">
          {phrase ? lit.map(({ number }) => number).join(" · ") : "Point at a phrase, or tap it, to see its rules."}
        </p>
      </div>
      <div class="card-main">
        {!card.supported && (
          <div class="notice warn">
            <b>The engine can't play this card yet,</b> so some of its rules may be missing here. It does not
            understand:
            <ul class="unread-words">
              {card.refusals.map(({ words, message }) => (
                <li key={message} title={message}>
                  <Symbols text={words} />
                </li>
              ))}
            </ul>
          </div>
        )}
        <section ref={rulesSection} aria-label="Rules that apply">
          <div class="section-head">
            <h2>Rules that apply</h2>
            {chosen ? (
              <button type="button" class="small" onClick={() => setChosen(undefined)}>
                Show all {card.rules.length}
              </button>
            ) : (
              card.rulings.length > 0 && (
                <button type="button" class="small" onClick={() => document.getElementById("rulings")?.focus()}>
                  Go to the rulings
                </button>
              )
            )}
          </div>
          <RuleList
            name={card.name}
            rules={chosen ? rulesOf(chosen, card.rules) : card.rules}
            lit={chosen ? [] : lit}
            onPoint={setPointedRule}
          />
        </section>
        <Rulings rulings={card.rulings} />
        <Facts card={card} />
        <DownloadOffer />
      </div>
    </article>
  );
}
