/** Creatures as players describe them: "a 3/3 with trample", "my 2/2 flyer", "an indestructible guy". */

import { KEYWORDS } from "../../compile/keywords.ts";
import type { Filter } from "../../ir/filter.ts";
import { keywordName } from "../../oracle/categories.ts";
import { list, located, many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { measuring } from "../answer/unknowns.ts";
import { bareNoun, quantity, relative, someone, whose } from "../grammar/categories.ts";
import { ability, cardName, head, inChat, thing } from "../grammar/nouns.ts";
import { abilityName } from "../grammar/references.ts";
import type { Noun } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import { faceOf } from "../stage/card-facts.ts";
import { isStandIn, standIn, UNCOUNTERABLE } from "../stage/stand-ins.ts";
import { IS_STOLEN } from "../verbs/stolen.ts";
import { SICK } from "../verbs/summoning-sickness.ts";
import { triggerWord } from "./keywords.ts";
import { EACH_OPPONENT, I, OPPONENT, sideOf } from "./retell/nouns-in.ts";

export const CREATURE = ofType("Creature");

const CHANGELING = standIn("Changeling", "Creature — Shapeshifter", "Changeling");

const BASIC: Filter = { kind: "supertype", supertype: "Basic" };

export const creatureWithPower = (power: number): Filter[] => [...measuring(power, "power"), CREATURE];

/** The same filter as Oracle text has for "2/2", so that "the 2/2" is "a 2/2 creature" of before. */
export const sizeOf = (power: number, toughness: number): Filter => ({
  kind: "and",
  of: [...measuring(power, "power"), ...measuring(toughness, "toughness")],
});
const size = phrase(t`${digits}/${digits}`, sizeOf);

const keyword = phrase(t`${keywordName}`, (name): Filter => ({ kind: "keyword", keyword: name }));
export const keywords = list(keyword);

const bearer = words(
  Object.fromEntries([...KEYWORDS.values()].flatMap(({ name, bearer }) => (bearer ? [[bearer, name]] : []))),
);

const COMBAT_ROLES: Readonly<Partial<Record<Filter["kind"], "attacker" | "blocker">>> = {
  attacking: "attacker",
  blocking: "blocker",
};

export function combatRoleOf(noun: Noun): "attacker" | "blocker" | undefined {
  if (noun.kind !== "thing" || noun.determiner !== "the" || noun.count !== 1 || noun.card) return undefined;
  const [first, _creature, more] = noun.qualities;
  return first && !more ? COMBAT_ROLES[first.kind] : undefined;
}

const combatant = words<Filter>({ attacker: { kind: "attacking" }, blocker: { kind: "blocking" } });

export const playersNouns: Text = [
  specific(
    rule(bareNoun, t`all [of] ${words({ my: I, "(my opponent 's)": OPPONENT })} ${head}`, (owner, rest) =>
      rest.card || rest.number === "one" ? undefined : thing("all", rest, { whose: owner }),
    ),
  ),
  rule(head, t`${number} ${words({ power: "power", toughness: "toughness" })} ${head}`, (amount, measure, rest) =>
    rest.card ? undefined : { ...rest, qualities: [...measuring(amount, measure), ...rest.qualities] },
  ),

  rule(head, t`changeling`, () => ({ card: CHANGELING, qualities: [], number: "one" })),
  // Whoever stole it controls it.
  specific(
    rule(relative, t`[that] ${someone} (stole|have stolen) ${opt(t`with ${bareNoun}`)}`, (thief, means) =>
      sideOf(thief) === I ? { verb: IS_STOLEN, object: SUBJECT, doer: OPPONENT, means: means ?? undefined } : undefined,
    ),
  ),
  // "My 0/1 Rograkh" says no more than the card does.
  specific(
    rule(head, t`${digits}/${digits} ${head}`, (power, toughness, rest) =>
      rest.card?.printed.power === `${power}` && rest.card.printed.toughness === `${toughness}` ? rest : undefined,
    ),
  ),
  rule(head, t`${keyword} ${combatant}`, (has, role) => ({ qualities: [role, CREATURE, has], number: "one" })),
  // "The tokens from Hornet Queen".
  specific(
    rule(bareNoun, t`(the|my) ${head} (from|off|off of|made by) ${cardName}`, (kind, card) => {
      const isToken =
        !kind.card &&
        kind.qualities.every((each) => each.kind === "token" || each.kind === "subtype") &&
        hasKind(kind.qualities, "token");
      return isToken && hasKind(abilitiesIn(card), "create") ? thing("the", { ...kind, card }) : undefined;
    }),
  ),
  rule(bareNoun, t`${number} others`, (count) =>
    thing("another", { qualities: [CREATURE], number: "many" }, { count }),
  ),
  rule(bareNoun, t`(a|the) ${head} activation`, (of) =>
    isStandIn(of.card) ? { kind: "ability", of: thing("a", of), which: { sort: "activated" } } : undefined,
  ),
  rule(bareNoun, t`${oneOf<Noun | null>(whose, words({ the: null }))} ${combatant}`, (owner, filter) =>
    thing("the", { qualities: [filter, CREATURE], number: "one" }, { whose: owner ?? undefined }),
  ),
  rule(bareNoun, t`${number} or ${number} ${head}`, (_one, _other, rest) =>
    thing("a", rest, { wanted: "how many", count: undefined }),
  ),
  rule(quantity, t`${number} or ${number}`, (_one, _other) => "asked"),
  rule(someone, t`${whose} face`, (owner) => (owner.kind === "thing" ? undefined : owner)),
  rule(someone, t`the player`, () => ({ kind: "anyone" })),
  rule(
    someone,
    t`(each opponent|every opponent|all opponent 's|all my opponent 's|all three opponent 's|all 3 opponent 's|each of my opponent 's)`,
    () => EACH_OPPONENT,
  ),
  rule(someone, t`(the chosen player|people)`, () => OPPONENT),
  rule(head, t`${size} ${many(keyword)}`, (filter, more) => ({
    qualities: [filter, CREATURE, ...more],
    number: "one",
  })),
  // "My hexproof Slippery Bogle" says no more than the card does.
  rule(head, t`${keywordName} ${head}`, (name, rest) =>
    faceOf(rest)?.abilities.some(({ kind, text }) => kind === "keyword" && text.toLowerCase() === name)
      ? rest
      : undefined,
  ),
  rule(head, t`${number} [-] drop`, (amount) => ({
    qualities: [CREATURE, ...measuring(amount, "manaValue")],
    number: "both",
  })),
  rule(head, t`${number} (mana|cmc|mana value) ${head}`, (amount, rest) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, ...measuring(amount, "manaValue")] },
  ),
  rule(head, t`${words({ basic: "one", basics: "many" })}`, (count) => ({
    qualities: [BASIC, ofType("Land")],
    number: count,
  })),
  rule(head, t`${words({ nonbasic: "one", nonbasics: "many" })}`, (count) => ({
    qualities: [{ kind: "not", of: BASIC }, ofType("Land")],
    number: count,
  })),
  rule(head, t`(stuff|things)`, () => ({ qualities: [{ kind: "in", zone: "battlefield" }], number: "many" })),
  rule(head, t`${head} with no ${keyword}`, (rest, of) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, { kind: "not", of }] },
  ),
  rule(head, t`${head} without ${keyword} ${opt(t`or ${keyword}`)}`, (rest, first, second) => {
    const lacks = [first, second ?? []].flat().map((of): Filter => ({ kind: "not", of }));
    return rest.card ? undefined : { ...rest, qualities: [...rest.qualities, ...lacks] };
  }),
  rule(head, t`(plain|regular|normal|random|ordinary) ${head}`, (rest) =>
    rest.card || contains(rest.qualities, ({ subtype }) => subtype === "Aura" || subtype === "Equipment")
      ? undefined
      : rest,
  ),
  rule(head, t`${words({ attackers: "attacking", blockers: "blocking" })}`, (kind) => ({
    qualities: [{ kind }, CREATURE],
    number: "many",
  })),
  rule(bareNoun, t`a ${combatant}`, (filter) => thing("a", { qualities: [filter, CREATURE], number: "one" })),
  rule(head, t`${words({ legendary: "Legendary", legend: "Legendary" })}`, (supertype) => ({
    qualities: [{ kind: "supertype", supertype }, CREATURE],
    number: "both",
  })),
  // "My creatures ETB" and "Shadowspears ability" lack their apostrophes.
  rule(
    bareNoun,
    t`${located(bareNoun, (said, { text }) => (/[^s']s$/.test(text) ? said : undefined))} ${ability}`,
    (of, which) =>
      of.kind === "thing" && of.count === undefined && (of.card ?? of.whose)
        ? { kind: "ability", of: { ...of, count: 1 }, which }
        : undefined,
  ),
  rule(bareNoun, t`${whose} ${cardName} ${ability}`, (owner, card, which) =>
    sideOf(owner)
      ? { kind: "ability", of: thing("the", { card, qualities: [], number: "one" }, { whose: owner }), which }
      : undefined,
  ),
  rule(
    whose,
    t`(the next|another|other|each|every|every single|each other|the other) (players|player 's|opponent 's)`,
    () => OPPONENT,
  ),
  rule(ability, t`(sac|sacrifice) trigger`, () => ({ sort: "triggered", word: "sacrifice" })),
  rule(head, t`(ground|nonflying|non-flying) ${head}`, (rest) =>
    rest.card
      ? undefined
      : { ...rest, qualities: [...rest.qualities, { kind: "not", of: { kind: "keyword", keyword: "flying" } }] },
  ),
  rule(head, t`${words({ "big|huge|fat|large": 7, "small|little|tiny": 1 })} ${head}`, (amount, rest) =>
    rest.card || !hasKind(rest.qualities, "type")
      ? undefined
      : {
          ...rest,
          qualities: hasKind(rest.qualities, "measures") ? rest.qualities : [sizeOf(amount, amount), ...rest.qualities],
        },
  ),
  rule(head, t`${size} (blocker|attacker)`, (filter) => ({ qualities: [filter, CREATURE], number: "one" })),
  rule(head, t`undamaged ${head}`, (rest) => rest),
  rule(ability, t`(sac|sacrifice|evoke sac|evoke sacrifice) trigger`, () => ({ sort: "triggered", word: "evoke" })),
  rule(ability, t`sac ability`, () => ({ sort: "activated", word: "sacrifice" })),
  specific(
    rule(
      bareNoun,
      t`${inChat} ${number} of ${words({ my: I, "(their|his|her|my opponent 's)": OPPONENT })} ${head}`,
      (_chat, count, owner, rest) =>
        rest.card || (count === 1 && !hasKind(rest.qualities, "token"))
          ? undefined
          : thing("a", rest, { count, whose: owner }),
    ),
  ),
  // "My creature that I stole" is the other player's card.
  specific(
    rule(bareNoun, t`my ${head} [that] i (stole|took) ${opt(t`with ${bareNoun}`)}`, (rest, means) =>
      thing("a", rest, {
        relatives: [{ verb: IS_STOLEN, object: SUBJECT, doer: OPPONENT, means: means ?? undefined }],
      }),
    ),
  ),
  rule(head, t`walker`, () => ({ qualities: [ofType("Planeswalker")], number: "both" })),
  rule(head, t`${keyword} (stuff|things|permanent)`, (filter) => ({ qualities: [CREATURE, filter], number: "both" })),
  rule(head, t`(uncounterable spell|spell that can not be countered)`, () => ({
    card: UNCOUNTERABLE,
    qualities: [],
    number: "one",
  })),
  rule(bareNoun, t`${whose} other ${head}`, (owner, rest) =>
    sideOf(owner) && !rest.card && rest.number !== "one"
      ? thing("another", { ...rest, number: "many" }, { whose: owner })
      : undefined,
  ),
  rule(bareNoun, t`${whose} (board|team|whole board|whole team)`, (owner) =>
    sideOf(owner) ? thing("the", { qualities: [CREATURE], number: "many" }, { whose: owner }) : undefined,
  ),
  rule(bareNoun, t`a (fresh|freshly cast|freshly played) ${head}`, (rest) => thing("a", rest, { relatives: [SICK] })),
  rule(bareNoun, t`${whose} (summoning sick|fresh) ${head}`, (owner, rest) =>
    thing("the", rest, { whose: owner, relatives: [SICK] }),
  ),
  rule(ability, t`(tap ability|tap effect)`, () => ({ sort: "activated", word: "{t}" })),
  rule(ability, t`(activation)`, () => ({ sort: "activated" })),
  rule(head, t`${size} (s|'s)`, (filter) => ({ qualities: [filter, CREATURE], number: "many" })),
  rule(head, t`${bearer}`, (name) => ({ qualities: [CREATURE, { kind: "keyword", keyword: name }], number: "both" })),
  rule(head, t`${head} with ${keyword} ${keyword} [and] ${many(keyword)}`, (rest, first, second, more) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, first, second, ...more] },
  ),
  specific(rule(bareNoun, t`my own ${head}`, (rest) => thing("the", rest, { whose: I, isOwn: true }))),
  rule(bareNoun, t`${whose} only ${head}`, (owner, rest) =>
    sideOf(owner) ? thing("the", rest, { whose: owner }) : undefined,
  ),
  rule(bareNoun, t`${abilityName} on ${cardName}`, (word, card) => ({
    kind: "ability",
    of: thing("the", { card, qualities: [], number: "one" }),
    which: { word },
  })),
  rule(bareNoun, t`${whose} ${triggerWord}`, (of, word) => ({ kind: "ability", of, which: { word } })),
  rule(bareNoun, t`the ${cardName} itself`, (card) => thing("the", { card, qualities: [], number: "one" })),
  rule(bareNoun, t`no (blockers|board)`, () => thing("no", { qualities: [CREATURE], number: "many" })),
  rule(bareNoun, t`${words({ "(mine|my own)": I, theirs: OPPONENT })}`, (owner) =>
    thing("the", { qualities: [CREATURE], number: "one" }, { whose: owner }),
  ),
];
