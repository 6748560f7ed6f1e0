import type { Amount, Measure } from "../../../ir/amount.ts";
import { gain, modify, withEffects } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { ACTOR, SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  ability,
  adjective,
  anObject,
  aPlayer,
  condition,
  continuous,
  count,
  digits,
  effect,
  event,
  eventKind,
  feature,
  howMany,
  line,
  many,
  modification,
  NOTICE_ONLY,
  number,
  numeral,
  objects,
  oneOf,
  opt,
  perEach,
  phrase,
  rule,
  t,
  token,
  worded,
  words,
} from "../../../oracle/index.ts";
import { group, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import type { WordChoice } from "../../choices/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import type { StickerSort } from "./ir.ts";

type Counted = Measure<"stickers">;

const sort = opt(
  words<StickerSort>({ name: "name", ability: "ability", "power and toughness": "power and toughness", art: "art" }),
);
/** "Sticker", "name stickers". */
const sticker = phrase(t`${sort} sticker(s)`, (which): { sort?: StickerSort } => (which ? { sort: which } : {}));

/** 107.17 */
const ticketSymbols = phrase(t`${many(words({ "{TK}": 1 }), 1)}`, (all) => all.length);
export const getTickets = (size: Amount): Effect<"putCounters"> => ({
  kind: "putCounters",
  on: ACTOR,
  counter: "ticket",
  amount: size,
});

const printed = oneOf<Static<"sticker">["does"]>(
  phrase(t`${digits}/${digits}`, (power, toughness) => ({ kind: "stickerSize", power, toughness })),
  phrase(t`${worded(staticAbility)}. ${worded(ability)}`, (first, second) =>
    second.value.kind === "triggered"
      ? gain([first, second].map(({ value, text }) => ({ ...value, text: `${text}.` })))
      : undefined,
  ),
  phrase(t`${line}`, (abilities) => (abilities.some(({ kind }) => kind === "spell") ? undefined : gain(abilities))),
);

const letter = token("letter", ({ text }) => (/^[a-z]$/.test(text) ? text : undefined));
const LETTER: WordChoice = { slot: "option", what: "a letter", options: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"] };
const wording = oneOf<Pick<Counted, "letters" | "initial">>(
  words({ "": {}, "that begins with the chosen letter": { initial: true } }),
  phrase(t`with ${howMany} letters`, (letters) => ({ letters })),
);
const stickered = (which: { sort?: StickerSort }): Filter =>
  measures({ kind: "stickers", ...which }, { comparison: ">=", amount: 1 });
const stat = words({ power: "power", toughness: "toughness" });

export const stickers: Text = [
  rule(ability, t`${ticketSymbols} — ${printed}`, (tickets, does) =>
    withEffects([{ kind: "sticker", tickets, does }], { zones: [] }),
  ),
  rule(effect, t`get(s) ${oneOf<Amount>(ticketSymbols, t`${count} {TK}`)}`, getTickets),
  rule(effect, t`put(s) a ${sticker} on ${objects}`, (which, on) => ({ kind: "putSticker", on, ...which })),
  rule(effect, t`put(s) up to ${number} ${sticker} on ${objects}`, (upTo, which, on) =>
    on.kind === "choose" ? undefined : { kind: "putSticker", on, upTo, ...which },
  ),
  // Each sticker goes on an object that is chosen for it.
  rule(effect, t`distribute(s) up to ${number} ${sticker} among ${objects}`, (upTo, which, on) =>
    on.kind === "choose" && on.min === 1 && on.max === upTo
      ? { kind: "putSticker", on: { ...on, max: 1 }, upTo, ...which }
      : undefined,
  ),
  rule(
    effect,
    t`put(s) a ${sticker} with ticket cost ${numeral} or less on ${objects} without paying that sticker's ticket cost`,
    (which, freeUpTo, on) => ({ kind: "putSticker", on, freeUpTo, ...which }),
  ),
  rule(event, t`${aPlayer} put(s) a ${sticker} on ${anObject}`, (player, which, object) => ({
    kind: "putsSticker",
    player,
    object,
    ...which,
  })),
  rule(event, t`${aPlayer} place(s) a ${sticker}`, (player, which) => ({ kind: "putsSticker", player, ...which })),
  eventKind("putsSticker", NOTICE_ONLY, ({ player, object }) => ({ object, player })),
  rule(condition, t`it's a ${sticker}`, (which) => which.sort && { kind: "stickerIs", sort: which.sort }),
  // 123.4
  rule(adjective, t`stickered`, () => stickered({})),
  rule(feature, t`a ${sticker} [on it]`, stickered),
  rule(perEach, t`${sticker} on ${group} ${wording}`, (which, of, words) =>
    measured({ kind: "stickers", ...which, ...words }, of),
  ),
  rule(perEach, t`${letter}'s in name stickers on ${group}`, (which, of) =>
    measured({ kind: "onStickers", total: { letter: which } }, of),
  ),
  rule(perEach, t`unique vowel(s) on that sticker`, () => ({ kind: "uniqueVowels" })),
  rule(simpleAmount, t`the total ${stat} of all stickers on ${group}`, (total, of) =>
    measured({ kind: "onStickers", total }, of),
  ),
  rule(modification, t`has|have all abilities of ability stickers on ${group}`, (on) => [
    { kind: "gainStickerAbilities", on },
  ]),
  rule(effect, t`choose(s) a letter`, () => ({ kind: "chooseWord", choice: LETTER })),
  rule(
    effect,
    t`have ~'s base power become equal to the total power of all stickers on ${group} and its base toughness become equal to those stickers's total toughness`,
    (of) => {
      const [power, toughness] = (["power", "toughness"] as const).map((total) =>
        measured({ kind: "onStickers", total }, of),
      );
      return continuous(modify(SELF, { kind: "setPowerToughness", power, toughness }));
    },
  ),
];
