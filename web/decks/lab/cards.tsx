import type { JSX } from "preact";
import type { CardResult } from "../../../src/simulation/deck-use.ts";
import { wholePercent } from "../../../src/simulation/mana/remarks.ts";
import type { Rate } from "../../../src/simulation/rate.ts";
import type { DeckResult } from "../../../src/simulation/summary.ts";
import { cardHref } from "../../shell/router.ts";
import { Interval, type Scale } from "./charts.tsx";

/** With fewer games on either side, a card's place in the order would be chance. */
const FEWEST_GAMES = 5;

const isTelling = ({ whenDrawn, whenNotDrawn }: CardResult): boolean =>
  Math.min(whenDrawn.games, whenNotDrawn.games) >= FEWEST_GAMES;
const gainOf = (card: CardResult): number => (isTelling(card) ? card.whenDrawn.rate - card.whenNotDrawn.rate : -2);

function Won({
  label,
  rate,
  scale,
  isSecond,
}: {
  readonly label: string;
  readonly rate: Rate;
  readonly scale: Scale;
  readonly isSecond?: boolean;
}): JSX.Element | null {
  if (rate.games === 0) return null;
  const interval = `${wholePercent(rate.low)} to ${wholePercent(rate.high)}`;
  return (
    <p class={isSecond ? "won second" : "won"} title={`${label}: ${interval}, in ${rate.games} games`}>
      <span class="unseen">
        {label}, {interval}:{" "}
      </span>
      <Interval estimate={rate} {...{ scale, isSecond }} />
      <b>{wholePercent(rate.rate)}</b>
    </p>
  );
}

/** The cards with which the deck did best come first. */
export function CardCharts({ deck }: { readonly deck: DeckResult }): JSX.Element {
  const { cards, warning, unused, rate } = deck;
  if (cards.length === 0)
    return <p class="muted">These games were played without figures for each card. Simulate again.</p>;
  const scale = { from: 0, to: 1, mark: rate };
  return (
    <div class="stack">
      {warning && <p class="notice warn">{warning}</p>}
      <p class="row legend">
        <span>Won when drawn</span>
        <span class="second">Won when not</span>
        <span class="overall">All games: {wholePercent(rate)}</span>
      </p>
      <ul class="plain-list card-results" aria-label="Cards">
        {cards
          .toSorted((a, b) => gainOf(b) - gainOf(a))
          .map(({ name, drawn, used, meanTurn, whenDrawn, whenNotDrawn }) => (
            <li key={name}>
              <p>
                <a href={cardHref(name)}>{name}</a>{" "}
                {unused.includes(name) && <span class="chip warn">seldom used</span>}
                <small class="muted">
                  Drawn in {drawn}, used in {used}
                  {meanTurn !== null && `, about turn ${meanTurn.toFixed(1)}`}
                </small>
              </p>
              <div>
                <Won label="Won when drawn" rate={whenDrawn} scale={scale} />
                <Won label="Won when not" rate={whenNotDrawn} scale={scale} isSecond />
              </div>
            </li>
          ))}
      </ul>
      <p class="muted">
        Each bar is a 95% interval, and where two overlap the difference may be chance. A long game draws more cards, so
        a deck that wins fast does worse with every card drawn.
      </p>
    </div>
  );
}
