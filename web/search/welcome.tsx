import type { JSX } from "preact";
import { Icon, type IconName } from "../parts/icon.tsx";
import { askHref, cardHref, href, ruleHref, searchHref } from "../shell/router.ts";

/** Their cards are in the starter set. */
const QUESTIONS = [
  "I control Blood Artist and two Grizzly Bears. My opponent casts Wrath of God. How many times does Blood Artist trigger?",
  "Can I cast Doom Blade targeting my opponent's White Knight?",
  "Blood Moon + Ancient Tomb",
];

const LOOK_UPS: readonly (readonly [label: string, address: string])[] = [
  ["Scourge of the Throne", cardHref("Scourge of the Throne")],
  ["o:deathtouch", searchHref("o:deathtouch")],
  ["603.4", ruleHref("603.4")],
  ["t:creature trigger:dies", searchHref("t:creature trigger:dies")],
];

const WAYS: readonly (readonly [page: string, IconName, title: string, text: string])[] = [
  ["board", "board", "Set up a board", "Lay the cards out, take the actions, and read each step with its rule."],
  [
    "gallery",
    "book",
    "Classic questions",
    "Layers, triggers and combat tricks that players argue over, ready to play.",
  ],
  ["custom", "pen", "Write a card", "See whether its wording is understood, and then play it."],
  ["decks", "decks", "Try a deck", "Check a list, simulate it against another, or play it against the bot."],
];

export function Examples(): JSX.Element {
  return (
    <section class="examples" aria-label="Examples">
      <h2 class="eyebrow">Try asking</h2>
      <ul class="plain-list">
        {QUESTIONS.map((question) => (
          <li key={question}>
            <a href={askHref(question)}>
              <span>{question}</span>
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
      <p class="row">
        <span class="muted">Or look up</span>
        {LOOK_UPS.map(([label, address]) => (
          <a key={label} class="chip" href={address}>
            {label}
          </a>
        ))}
      </p>
    </section>
  );
}

export function Ways(): JSX.Element {
  return (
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
  );
}
