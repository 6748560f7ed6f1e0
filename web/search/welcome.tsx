import type { JSX } from "preact";
import { Icon, type IconName } from "../parts/icon.tsx";
import { cardHref, href, ruleHref, searchHref } from "../shell/router.ts";

const EXAMPLES: readonly (readonly [label: string, address: string])[] = [
  ["Scourge of the Throne", cardHref("Scourge of the Throne")],
  ["o:deathtouch", searchHref("o:deathtouch")],
  ["603.4", ruleHref("603.4")],
  ["t:creature trigger:dies", searchHref("t:creature trigger:dies")],
];

const WAYS: readonly (readonly [page: string, IconName, title: string, text: string])[] = [
  [
    "board",
    "board",
    "Settle a dispute",
    "Put the cards on a board, take the actions, and read each step with its rule.",
  ],
  [
    "gallery",
    "book",
    "Classic questions",
    "Layers, triggers and combat tricks that players argue over, ready to play.",
  ],
  ["custom", "pen", "Write a card", "See whether its wording is understood, and then play it."],
  ["decks", "decks", "Try a deck", "Check a list, simulate it against another, or play it against the bot."],
];

export function Welcome(): JSX.Element {
  return (
    <>
      <p class="row examples">
        <span class="muted">Try</span>
        {EXAMPLES.map(([label, address]) => (
          <a key={label} class="chip" href={address}>
            {label}
          </a>
        ))}
      </p>
      <ul class="ways plain-list">
        {WAYS.map(([page, icon, title, text]) => (
          <li key={page}>
            <a class="panel" href={href(page)}>
              <Icon name={icon} />
              <b>{title}</b>
              <span class="muted">{text}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
