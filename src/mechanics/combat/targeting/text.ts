import type { Ability, KeywordAbility, StaticAbility } from "../../../ir/ability.ts";
import { controlledBy, ofColor, ofSubtype, recalling } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { COLORS } from "../../../ir/terms.ts";
import {
  adjective,
  anyOf,
  asFilter,
  bound,
  type Category,
  category,
  each,
  eventKind,
  FORBIDDEN_ONLY,
  list,
  not,
  objects,
  oneOf,
  opt,
  phrase,
  placedAs,
  playerPredicate,
  players,
  plural,
  postModifier,
  rule,
  statics,
  type Text,
  t,
  typeWord,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { union } from "../../../oracle/nouns/lists.ts";
import { holder, OPPONENT } from "../../../oracle/nouns/players.ts";
import { pronoun } from "../../../oracle/said.ts";
import { hasKind } from "../../../oracle/tree.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { chosenQuality } from "../../choices/text.ts";
import { forbidden } from "../../replacement/text.ts";
import type { Shield } from "./ir.ts";

const ANYTHING: Filter = allOf();
const SPELL: Filter = { kind: "spell" };

/** What a source is, in whatever zone (702.16a). */
export const sourceQuality = category<Filter>("quality of a source");

/** "From black and from red" (702.16g). */
export const qualities = phrase(
  t`${list(
    phrase(t`from ${sourceQuality}`, (one) => one),
    "and",
  )}`,
  (all) => anyOf(...all),
);

/** 702.11c: against that player's own opponents. */
const playerHexproof = (player: Selector, source: Filter | null): Static => ({
  kind: "cant",
  event: {
    kind: "while",
    of: { kind: "targeted", target: asFilter(player), ...(source ? { source } : {}), shield: "hexproof" },
    condition: {
      kind: "fits",
      subject: recalling("player"),
      filter: { kind: "opponent", of: recalling("object") },
    },
  },
});

export const shroud = (target: Filter): Static => ({
  kind: "cant",
  event: { kind: "targeted", target, shield: "shroud" },
});

/** What protection does to objects and players alike. */
export const protection = (subject: Filter, quality: Filter): [RuleNumber, Static][] => [
  ["702.16b", { kind: "cant", event: { kind: "targeted", target: subject, source: quality } }],
  ["702.16c", { kind: "cant", event: { kind: "heldAttached", object: quality, host: subject } }],
  ["702.16e", { kind: "replace", event: { kind: "damage", source: quality, to: subject }, with: { kind: "prevent" } }],
];

export const always = (effect: Static, rule?: RuleNumber): StaticAbility => ({
  kind: "static",
  text: "",
  effects: [effect],
  ...(rule ? { rule } : {}),
});

/** What a player "has" or "gains". */
const playerShield: Category<(player: Selector) => readonly Static[] | undefined> = oneOf(
  phrase(t`hexproof ${opt(qualities)}`, (source) => (player: Selector) => [playerHexproof(player, source)]),
  words({ shroud: (player: Selector): readonly Static[] | undefined => [shroud(asFilter(player))] }),
  phrase(
    t`protection ${qualities}`,
    (quality) => (player: Selector) => protection(asFilter(player), quality).map(([, effect]) => effect),
  ),
);

export const granted = (ability: KeywordAbility, text: string): Ability => ({
  ...ability,
  text,
  abilities: ability.abilities.map((part) => ({ ...part, text })),
});

type Targeting = Omit<Pattern<"targeted">, "kind" | "target">;

/** "Blue or black spells", "abilities from artifact sources", "spells or abilities your opponents control". */
const targeter: Category<Targeting> = oneOf<Targeting>(
  phrase(t`${plural}`, (by) => (zonesOf(by).includes("stack") ? { by } : undefined)),
  phrase(t`abilities from ${plural}`, (source) => ({ by: not(SPELL), source })),
);

const shield = words<Shield>({ hexproof: "hexproof", shroud: "shroud" });

/** The objects in "you and creatures you control". */
export const youAnd = oneOf(
  t`you and ${objects}`,
  phrase(t`you, ${objects}, and ${objects}`, (first, second) => union([first, second])),
);

const whoseSpells = oneOf<Filter>(
  phrase(t`${oneOf(t`${holder} control(s)`, t`controlled by ${holder}`)}`, asFilter),
  words({ "": { kind: "player" } }),
);

const thatPlayer = placedAs(
  "noun",
  words({ "that player": pronoun({ wants: "player", plural: false, noun: { kind: "player" } }) }),
);

export const targetShieldText: Text = [
  rule(sourceQuality, t`${adjective}`, (filter) => filter),
  rule(sourceQuality, t`${nounPhrase}`, (noun) => {
    // "Protection from Arcane".
    const isClass =
      noun.number !== "one" ||
      noun.terms.every(({ types }) => types[0]?.kind === "subtype" && types[0].subtype === "Arcane");
    const isAbility = noun.terms.some(({ head }) => head && hasKind(head, "ability"));
    return isClass && !isAbility && (!noun.and || noun.terms.length > 2) ? filterOfPhrase(noun, true) : undefined;
  }),
  rule(sourceQuality, t`${chosenQuality}`, (filter) => filter),
  rule(sourceQuality, t`${words({ odd: true, even: false })} mana values`, (odd) => ({
    kind: "parity",
    measure: { kind: "manaValue" },
    odd,
  })),
  rule(sourceQuality, t`everything`, () => ANYTHING),
  rule(sourceQuality, t`(each color|all colors)`, () => anyOf(...COLORS.map((color): Filter => ofColor(color)))),
  rule(sourceQuality, t`mana value ${bound}`, (limit) => ({
    kind: "measures",
    measure: { kind: "manaValue" },
    ...limit,
  })),
  // 702.16k
  rule(sourceQuality, t`each of your opponents`, () => controlledBy(each(OPPONENT))),
  rule(playerPredicate, t`has|have|gain(s) ${playerShield}`, (says) => says),
  rule(forbidden, t`be the target(s) of ${targeter}`, (how) => (target) => ({ kind: "targeted", target, ...how })),
  rule(
    forbidden,
    t`be the target(s) of ${targeter} or ${targeter}`,
    (first, second) => (target) =>
      second.source
        ? { kind: "anyOf", of: [first, second].map((how) => ({ kind: "targeted", target, ...how })) }
        : undefined,
  ),
  rule(forbidden, t`be enchanted by ${plural}`, (object) => (host) => ({ kind: "heldAttached", object, host })),
  rule(forbidden, t`be equipped`, () => (host) => ({
    kind: "heldAttached",
    object: ofSubtype("Equipment"),
    host,
  })),
  rule(
    statics,
    t`${oneOf(
      objects,
      players,
      phrase(t`${players} and ${objects}`, (a, b): Selector => ({ kind: "union", of: [a, b] })),
    )} can be the target(s) of spells and abilities ${whoseSpells} as though it|they didn't have ${shield}`,
    (subject, player, which) => [{ kind: "targetableDespite", target: asFilter(subject), player, shield: which }],
  ),
  eventKind("heldAttached", FORBIDDEN_ONLY),
  eventKind("targeted", FORBIDDEN_ONLY, ({ target, by, player }) => ({ object: target, other: by, player })),
  rule(sourceQuality, t`${thatPlayer}`, (player) => controlledBy(player)),
  rule(forbidden, t`be enchanted`, () => (host) => ({
    kind: "heldAttached",
    object: ofSubtype("Aura"),
    host,
  })),
  rule(forbidden, t`be the target(s) of ${targeter} or of ${targeter}`, (first, second) => (target) => ({
    kind: "anyOf",
    of: [first, second].map((how) => ({ kind: "targeted", target, ...how })),
  })),
  rule(postModifier, t`that can target only ${typeWord}`, ({ filter, number }) =>
    filter.kind === "subtype" && number !== "one" ? { kind: "canTargetOnly", subtype: filter.subtype } : undefined,
  ),
];
