/** The two parties to such a question: the card whose bearing is asked about, and what it may bear on. */

import { keywordWith } from "../../../compile/keywords.ts";
import type { KeywordName } from "../../../ir/ability.ts";
import type { Filter } from "../../../ir/filter.ts";
import { keywordName } from "../../../oracle/categories.ts";
import { many, oneOf, opt, phrase, words } from "../../../oracle/combinators.ts";
import { t } from "../../../oracle/rule.ts";
import { contains } from "../../../oracle/tree.ts";
import { bareNoun, noun, time, whose } from "../../grammar/categories.ts";
import { timed } from "../../grammar/clauses.ts";
import { TRIGGERED } from "../../grammar/keyword-names.ts";
import { head, thing } from "../../grammar/nouns.ts";
import { abilityName } from "../../grammar/references.ts";
import type { Clause, NamedCard, Noun, Question, Thing, Time } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import { isPermanentCard } from "../../story/discourse.ts";
import type { EventVerb } from "../../verb.ts";
import { CREATURE } from "../nouns.ts";
import { cardIn, I, spellIn } from "../retell/nouns-in.ts";
import { PUTTING_COUNTERS, sortOfDeed } from "../sorts.ts";

/** What is done, and the sorts of result that are asked about, if not all are. */
export type Patient = Pick<Clause, "object" | "word" | "manner">;

export const result = words({
  "(damage|dmg|ping)": "damage",
  "(lifegain|life gain|life)": "gainLife",
  "(drain|life loss)": "loseLife",
  "(draw|card draw|card)": "draw",
  "(token|treasure|treasure token)": "create",
  "(counter|+1/+1 counter|loyalty|starting loyalty|loyalty counter)": "putCounters",
  mana: "addMana",
  "(win|win con)": "winGame",
  search: "search",
});
export const oneCard = (card: NamedCard, owner: Noun | null): Thing =>
  thing("a", { card, qualities: [], number: "one" }, { whose: owner ?? undefined });
const creature = (owner: Noun | null, ...more: readonly Filter[]): Thing =>
  thing("a", { qualities: [CREATURE, ...more], number: "one" }, { whose: owner ?? undefined });
export const owner = oneOf<Noun | null>(opt(whose), words({ "a|the": null }));
const isCard = (said: Noun): boolean =>
  (said.kind === "thing" && !hasKind(said.qualities, "ability")) || said.kind === "pronoun";
const ofCard = (object: Noun, word: string): Patient | undefined =>
  object.kind === "thing" ? { object, word } : undefined;

function withKeyword(side: Noun | null, word: KeywordName): Patient | undefined {
  const of = creature(side, { kind: "keyword", keyword: word });
  if (word === "lifelink") return { object: of, word: "gainLife" };
  return TRIGGERED.includes(word) ? { object: { kind: "ability", of, which: { word } } } : undefined;
}

const ofSpell = phrase(t`${noun} ${words({ "(overloaded|with overload|on overload)": "overload" })}`, (card, using) =>
  spellIn(card) ? { card, using } : undefined,
);
export const overloaded = oneOf(
  ofSpell,
  phrase(t`[a] overloaded ${noun}`, (card) => (spellIn(card) ? { card, using: "overload" } : undefined)),
);

export const patient = oneOf<Patient>(
  phrase(t`${noun}`, (object) =>
    isCard(object) || (object.kind === "ability" && object.of && isCard(object.of) && object.of.kind !== "pronoun")
      ? { object }
      : undefined,
  ),
  phrase(t`${noun}`, (all) => {
    const [first] = all.kind === "list" ? all.of : [];
    if (all.kind !== "list" || first?.kind !== "thing" || !all.of.every(({ kind }) => kind === "thing"))
      return undefined;
    return {
      object: {
        ...all,
        join: "and",
        of: all.of.map((each) => (each.kind === "thing" ? { ...each, whose: each.whose ?? first.whose } : each)),
      },
    };
  }),
  phrase(t`${owner} ${sortOfDeed}`, (side, card) => ({
    object:
      isPermanentCard(card) && abilitiesIn(card).some((each) => "body" in each)
        ? { kind: "ability", of: oneCard(card, side), which: {} }
        : oneCard(card, side),
  })),
  phrase(t`my own ${sortOfDeed}`, (card) => {
    const own = { ...oneCard(card, I), isOwn: true } as const;
    return { object: isPermanentCard(card) ? { kind: "ability", of: own, which: {} } : own };
  }),
  phrase(t`${owner} ${keywordName} [trigger]`, withKeyword),
  phrase(t`${overloaded}`, ({ card, using }) => ({ object: card, manner: { using } })),
  phrase(t`${owner} counter`, (side) => ({ object: oneCard(PUTTING_COUNTERS, side), word: "putCounters" })),
  phrase(t`${owner} combat damage`, (side) => ({ object: creature(side), word: "damage" })),
  phrase(t`${oneOf(bareNoun, whose)} ${result}`, ofCard),
  phrase(t`${oneOf(bareNoun, whose)} ${head}`, (object, { card, qualities }) => {
    const isMade =
      !card &&
      qualities.every(
        (each) =>
          each.kind === "token" ||
          (each.kind === "subtype" &&
            contains(
              abilitiesIn(cardIn(object)),
              ({ subtypes }) => Array.isArray(subtypes) && subtypes.includes(each.subtype),
            )),
      );
    return isMade && qualities.some(({ kind }) => kind === "subtype") ? ofCard(object, "create") : undefined;
  }),
  phrase(t`[the] ${result} (from|of|on|off|off of) ${bareNoun}`, (word, object) => ofCard(object, word)),
  phrase(t`[the] ${abilityName} [trigger] (from|of|on) ${bareNoun}`, (word, of) =>
    word === "lifelink" ? ofCard(of, "gainLife") : { object: { kind: "ability", of, which: { word } } },
  ),
  phrase(t`${bareNoun} ${abilityName} [trigger]`, (of, word) =>
    cardIn(of) ? { object: { kind: "ability", of, which: { word } } } : undefined,
  ),
);

/** A card, or the one that was just spoken of. */
export const agent = oneOf<Noun>(
  phrase(t`${noun}`, (said) => (cardIn(said) || (said.kind === "pronoun" && said.word !== "they") ? said : undefined)),
  phrase(t`[the] ${keywordWith("protects")} (from|of|on) ${bareNoun}`, (_keyword, said) =>
    cardIn(said) ? said : undefined,
  ),
  phrase(t`${oneOf(bareNoun, whose)} (protection|effect|ability|static ability|passive)`, (said) =>
    cardIn(said) ? said : undefined,
  ),
);

export const does = "(do|will|would|can|could)";
export const asWell = "[too|as well|at all|or not]";

export function trial(verb: EventVerb, subject: Noun, more: Partial<Clause>, times: readonly Time[]): Question {
  return {
    kind: "whether",
    clause: timed({ verb, subject, doer: SUBJECT, ...more }, times),
  };
}

export const anyTimes = many(time);
