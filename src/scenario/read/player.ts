import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { chose } from "./earlier.ts";
import {
  expecting,
  fields,
  flag,
  integer,
  list,
  name,
  oneOf,
  readFlag,
  readInteger,
  refined,
  scalar,
  table,
} from "./fields.ts";
import { counters, startingMana } from "./terms.ts";

const lights = list("numbers from 1 to 6", integer(1, 6));

const cardMap = fields("a card", {
  card: name,
  count: integer(0, LIMITS.cards),
  tapped: flag,
  counters,
  damage: integer(0),
  attachedTo: name,
  commander: flag,
  timesCast: integer(0, 1000),
  damageDealt: table("the damage to each player, such as {B: 14}", integer(0)),
  new: flag,
  id: name,
  owner: name,
  token: flag,
  faceDown: flag,
  bestowed: flag,
  timestamp: integer(),
  chose,
  under: name,
  lights,
  stickers: list("stickers, such as Flying or 1/4", name),
  gone: flag,
  setAside: oneOf("how it was exiled", ["foretold", "plotted", "warped"]),
});

/** `card` may start with a count, as in "3 Mountain": only the card data can tell that from a name with a number. */
export type CardEntry = z.output<typeof cardMap> & { readonly card: string };

const cards = list(
  "cards",
  z.union(
    [
      refined(name, (card): CardEntry => ({ card })),
      refined(cardMap, (map, reject): CardEntry => {
        return map.card === undefined ? reject('Say which card this is, with "card".') : { ...map, card: map.card };
      }),
    ],
    expecting('a card\'s name, or a map with "card"'),
  ),
);

/** One of a player's `choices`. What a word means depends on the question that takes it. */
export type Choice =
  | { readonly kind: "word"; readonly word: string }
  | { readonly kind: "trigger"; readonly source: string; readonly ability?: string; readonly for?: string }
  | { readonly kind: "divide"; readonly shares: readonly (readonly [name: string, amount: number])[] };

const word = scalar("an answer", (written): Choice | undefined => {
  const yes = readFlag(written);
  if (yes !== undefined) return { kind: "word", word: yes ? "yes" : "no" };
  return written === "" ? undefined : { kind: "word", word: written };
});

const shares = list("shares such as {NAME: 2}", table("shares such as {NAME: 2}", integer(0)));

const structured = refined(
  fields("an answer", { trigger: name, ability: name, for: name, divide: shares }),
  ({ trigger, ability, for: occasion, divide }, reject): Choice => {
    if (trigger && !divide) return { kind: "trigger", source: trigger, ability, for: occasion };
    if (divide && !trigger && !ability && !occasion)
      return { kind: "divide", shares: divide.flatMap((map) => Object.entries(map)) };
    return reject('An answer that is a map has either "trigger" (and perhaps "ability" or "for") or "divide".');
  },
);

export const answers: z.ZodMiniType<readonly Choice[]> = list(
  "answers",
  z.union([word, structured], expecting("an answer")),
);

export function choiceText(choice: Choice): string {
  switch (choice.kind) {
    case "word":
      return choice.word;
    case "trigger":
      return `{trigger: ${choice.source}${choice.ability ? `, ability: ${choice.ability}` : ""}${choice.for ? `, for: ${choice.for}` : ""}}`;
    case "divide":
      return `{divide: {${choice.shares.map(([to, amount]) => `${to}: ${amount}`).join(", ")}}}`;
  }
}

const castThisTurn = refined(
  list("the names of spells, or a number", name),
  (names, reject): number | readonly string[] => {
    const count = names.length === 1 ? readInteger(names[0] ?? "") : undefined;
    if (count !== undefined && count < 0) return reject("A number of spells can't be less than 0.");
    if ((count ?? names.length) > LIMITS.cards) return reject(`The limit is ${LIMITS.cards} spells.`);
    return count ?? names;
  },
);

const attraction = z.union(
  [
    refined(name, (card) => ({ card, lights: undefined })),
    refined(fields("an Attraction", { card: name, lights }), (map, reject) =>
      map.card === undefined ? reject('Say which card this is, with "card".') : { card: map.card, lights: map.lights },
    ),
  ],
  expecting('an Attraction\'s name, or a map with "card"'),
);

const setUp = fields("a player's set-up", {
  life: integer(),
  counters,
  mana: startingMana,
  battlefield: cards,
  hand: cards,
  graveyard: cards,
  exile: cards,
  library: cards,
  command: cards,
  sideboard: cards,
  emblems: list("names of cards", name),
  attractions: list("Attractions", attraction),
  stickerSheets: list("names of sticker sheets", name),
  castThisTurn,
  choices: answers,
});

export type PlayerSetUp = z.output<typeof setUp>;

export const CARD_LISTS = ["battlefield", "hand", "graveyard", "exile", "library", "command", "sideboard"] as const;
export type CardList = (typeof CARD_LISTS)[number];

export const player: z.ZodMiniType<PlayerSetUp> = z.union(
  [setUp, refined(z.null(), () => ({}))],
  expecting("a player's set-up such as {life: 20, hand: [Shock]}"),
);
