import "./card-list.css";
import type { JSX } from "preact";
import type { FoundCard } from "../../src/search/query/found.ts";
import { named } from "../card/phrases.ts";
import { frameClass } from "../parts/card-frame.tsx";
import { Symbols } from "../parts/mana.tsx";
import { cardHref } from "../shell/router.ts";

export function CardList({ cards }: { readonly cards: readonly FoundCard[] }): JSX.Element {
  return (
    <ul class="card-list plain-list">
      {cards.map(({ name, oracle_id, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense }, at) => (
        <li key={at} class={frameClass(mana_cost.match(/[WUBRG]/g) ?? [], type_line)}>
          <div class="found-line">
            <a href={cardHref(name, oracle_id ?? undefined)}>{name}</a>
            <span>
              <Symbols text={mana_cost} />
            </span>
          </div>
          <div class="found-line muted">
            <span>{type_line}</span>
            <b>{power ? `${power}/${toughness}` : (loyalty ?? defense)}</b>
          </div>
          {oracle_text && (
            <p class="found-text">
              <Symbols text={named(oracle_text, name)} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Compiling({ done, total }: { readonly done: number; readonly total: number }): JSX.Element {
  return (
    <label class="field">
      <span class="muted">Reading every card's text. This is done once after a download.</span>
      <progress value={done} max={total} />
    </label>
  );
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
