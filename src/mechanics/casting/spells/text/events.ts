import type { Ability } from "../../../../ir/ability.ts";
import { CANDIDATE, IS_YOU, ofType, recalling, triggered, YOU_OWN } from "../../../../ir/build.ts";
import type { AbilityDescription } from "../../../../ir/casting.ts";
import { THIS_TURN } from "../../../../ir/duration.ts";
import { allOf, conjunctsOf, type Filter, IS_SELF, isSelf } from "../../../../ir/filter.ts";
import { isKind } from "../../../../ir/node.ts";
import { eitherOf, leavesOf, type Pattern } from "../../../../ir/pattern.ts";
import { YOU } from "../../../../ir/selector.ts";
import type { Zone } from "../../../../ir/terms.ts";
import {
  adjective,
  anObject,
  anyOf,
  aPlayer,
  asFilter,
  aThing,
  type Category,
  condition,
  contains,
  during,
  type EventOf,
  event,
  eventKind,
  FORBIDDEN_ONLY,
  factsOf,
  functionsIn,
  howMany,
  inPlace,
  inZone,
  its,
  keywordName,
  list,
  not,
  oneOf,
  opt,
  ordinal,
  phrase,
  place,
  playerVerb,
  plural,
  postModifier,
  recursive,
  rewrite,
  rule,
  said,
  sentence,
  singular,
  type Text,
  t,
  transitive,
  typeWord,
  worded,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { compare } from "../../../../oracle/nouns/conditions.ts";
import { other } from "../../../../oracle/nouns/descriptions.ts";
import { bareNoun } from "../../../../oracle/nouns/objects.ts";
import { CARD } from "../../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../../oracle/tree.ts";
import { plain } from "../../../flow/text/sentences.ts";
import { wouldEvent } from "../../../replacement/text.ts";
import { suchThat } from "../../../triggers/looking-back.ts";
import { targetedIn } from "../ir.ts";
import { isSpells, origin } from "./nouns.ts";

const ANYTHING: Filter = allOf();

/** In "a player casts a spell from their hand", "their" is whoever casts it. */
const ofCaster = (spell: Filter): Filter =>
  rewrite(spell, (node) => {
    const wanted = factsOf(node).pronoun;
    return wanted?.wants === "player" && wanted.plural && !wanted.noun ? recalling("caster") : undefined;
  });

export const casts = (player: Filter, spell: Filter): Pattern => ({ kind: "casts", player, spell: ofCaster(spell) });

/** The lands that a description and its place stand for, as a test of who plays them. */
export const landsFrom = (noun: Category<Filter>): Category<(player: Filter) => Pattern> =>
  phrase(t`${noun} ${opt(t`from ${origin}`)}`, (land, card) =>
    zonesOf(land)[0] === "battlefield" && contains(land, (node) => node.type === "Land" || node.kind === "subtype")
      ? (player: Filter): Pattern => ({
          kind: "playsLand",
          player,
          land,
          ...(card ? { card: ofCaster(card) } : {}),
        })
      : undefined,
  );

/** What "an instant" or "a creature card" is once it is cast. */
export function asSpell(filter: Filter): Filter | undefined {
  // In "cast ~ from your hand", the place is where it was.
  if (filter.kind === "is" && isSelf(filter) && factsOf(filter.of).zones) return undefined;
  if (isSpells(filter) || isSelf(filter)) return filter;
  const parts = conjunctsOf(filter);
  // A copy of a card is no card (707.12).
  if (parts[0]?.kind === "card" && parts.length > 1 && zonesOf(filter).length === 0 && !factsOf(filter).modified)
    return said(allOf({ kind: "spell" }, ...parts), factsOf(filter));
  const isType = ({ kind }: Filter): boolean => kind === "type" || kind === "subtype";
  const [where, ...types] = parts;
  const isBareType = where?.kind === "in" && where.zone === "battlefield" && types.length > 0 && types.every(isType);
  return isBareType ? said(allOf({ kind: "spell" }, ...types), factsOf(filter)) : undefined;
}

/** Spells that no `anObject` describes. */
const unusualSpell = oneOf(
  phrase(t`a ${adjective} or ${typeWord} spell`, (first, { filter }) => allOf({ kind: "spell" }, anyOf(first, filter))),
  phrase(t`~ from ${origin}`, (card) => allOf(IS_SELF, { kind: "wasCast", card })),
);
const aSpell = oneOf(phrase(t`${anObject}`, asSpell), unusualSpell);

/** "Exhaust", "loyalty", "activated", before "ability". */
const sort = oneOf<AbilityDescription>(
  words<AbilityDescription>({ "[activated]": {}, loyalty: { loyalty: true }, mana: { mana: true } }),
  phrase(t`${keywordName}`, (keyword): AbilityDescription => ({ keyword })),
);
/** An object does not target: its ability does. */
const owner = phrase(t`${oneOf(anObject, plural)}`, (source) => (hasKind(source, "targets") ? undefined : source));

/** What follows "ability". */
export const abilityModifier = oneOf<AbilityDescription>(
  phrase(t`of ${owner}`, (source): AbilityDescription => ({ source })),
  phrase(t`that target(s) only ${aThing}`, (targets): AbilityDescription => ({ targets, only: true })),
  phrase(t`that target(s) ${aThing}`, (targets): AbilityDescription => ({ targets })),
  words<AbilityDescription>({
    "(that isn't a mana ability|that aren't mana abilities)": { mana: false },
    "that aren't mana abilities or loyalty abilities": { mana: false, loyalty: false },
    "with {T} in its|their cost|costs": { taps: true },
    "with {T} in its|their activation cost|costs": { taps: true },
    "without {T} in its|their activation cost|costs": { taps: false },
    "with {X} in its|their activation cost|costs": { variable: true },
  }),
);

/** Abilities in either number, without a determiner. */
export const abilityNoun: Category<AbilityDescription> = recursive("ability noun", (self) => [
  phrase(t`${sort} ability(ies)`, (some) => some),
  phrase(t`${its} ${sort} ability(ies)`, (source, some) => ({ ...some, source: asFilter(source) })),
  phrase(t`${self} ${abilityModifier}`, (some, more) =>
    some.source && more.source ? undefined : { ...some, ...more },
  ),
]);

const aLand = landsFrom(oneOf(t`a ${singular}`, phrase(t`another ${singular}`, other)));

const nthSpell = phrase(t`your|their ${list(ordinal, "or")} ${singular}`, (all, spell) =>
  isSpells(spell)
    ? (player: Filter): Pattern => {
        const of = all.map((nth): Pattern => ({ kind: "nthThisTurn", of: casts(player, spell), nth, per: "player" }));
        return of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of };
      }
    : undefined,
);

const casting =
  (spell: Filter): EventOf =>
  (player) =>
    casts(player, spell);
/** What follows "cast" in a trigger event, besides a plain description. */
const certainSpells = oneOf<EventOf>(
  phrase(t`${unusualSpell}`, casting),
  t`${nthSpell} (each turn|in a turn)`,
  phrase(
    t`${nthSpell} ${during}`,
    (pattern, condition): EventOf =>
      (player) =>
        condition.kind === "during" && !condition.steps ? { kind: "while", of: pattern(player), condition } : undefined,
  ),
  phrase(t`${aSpell} other than your|their first spell each turn`, (spell) =>
    casting(allOf(spell, not({ kind: "nthCast", of: { kind: "spell" }, nth: 1 }))),
  ),
  phrase(t`${aSpell} other than the first ${singular} (they cast|that player casts) each turn`, (spell, of) =>
    isSpells(of) ? casting(allOf(spell, not({ kind: "nthCast", of, nth: 1 }))) : undefined,
  ),
  phrase(
    t`${aSpell} ${during} other than your|their first spell that turn`,
    (spell, condition): EventOf =>
      (player) => ({
        kind: "while",
        of: casts(player, allOf(spell, not({ kind: "nthCast", of: { kind: "spell" }, nth: 1 }))),
        condition,
      }),
  ),
  phrase(t`your next ${singular}`, (spell) => (isSpells(spell) ? casting(spell) : undefined)),
);
const aCard = phrase(
  t`a card ${opt(t`from ${place}`)}`,
  (where): EventOf =>
    (player) => ({
      kind: "anyOf",
      of: [
        casts(player, allOf(CARD, ...(where ? [{ kind: "wasCast", card: inPlace(where) } as const] : []))),
        { kind: "playsLand", player, land: CARD, ...(where ? { card: inPlace(where) } : {}) },
      ],
    }),
);

const activating = phrase(
  t`${abilityNoun}`,
  (ability): EventOf =>
    (player) => ({ kind: "activates", player, ability }),
);

function zonesFor(ability: Ability): readonly Zone[] | undefined {
  if (ability.kind !== "triggered") return undefined;
  const leaves = leavesOf(ability.event);
  const own = leaves.filter((leaf) => leaf.kind === "casts" && conjunctsOf(leaf.spell).some(isSelf));
  if (own.length === 0) return undefined;
  const isElsewhere = (leaf: Pattern): boolean => !own.includes(leaf) && !hasKind(leaf, "cycles");
  return leaves.some(isElsewhere) ? ["stack", "battlefield"] : ["stack"];
}

export const spellEvents: Text = [
  rule(event, t`the ${ordinal} ${singular} of a turn is cast`, (nth, spell) =>
    isSpells(spell) ? { kind: "nthThisTurn", of: casts({ kind: "player" }, spell), nth } : undefined,
  ),
  transitive("cast", {
    event: (player = { kind: "player" }, object) => {
      const spell = asSpell(object);
      return spell && casts(player, spell);
    },
    makesNewObject: true,
    hasPassive: true,
  }),
  playerVerb("cast", { event: certainSpells, without: ["can't", "past"] }),
  playerVerb("next *cast", { event: phrase(t`${aSpell}`, casting), without: ["can't", "past"] }),
  playerVerb("play", { event: oneOf<EventOf>(aLand, aCard) }),
  playerVerb("activate a", { event: activating }),

  // No mana was spent on what was not cast.
  rule(wouldEvent, t`${anObject} would enter and it wasn't cast or no mana was spent to cast it`, (object) => ({
    kind: "enters",
    object: allOf(
      object,
      suchThat(compare({ kind: "manaSpent", on: CANDIDATE, take: "mana" }, { comparison: "=", amount: 0 })),
    ),
  })),
  rule(condition, t`it isn't a mana ability`, () => ({ kind: "exists", of: recalling("object") })),
  eventKind("casts", FORBIDDEN_ONLY, ({ player, spell }) => ({ player, other: targetedIn(spell), object: spell })),
  eventKind("activates", FORBIDDEN_ONLY, ({ player, ability, aboutSource }) =>
    aboutSource
      ? { player, object: ability.source }
      : {
          player,
          object: allOf({ kind: "ability", sort: "activated" }, ANYTHING, inZone("stack")),
          other: ability.source,
        },
  ),
  eventKind("playsLand", FORBIDDEN_ONLY, ({ player, land }) => ({ player, object: land })),
  functionsIn(zonesFor),
  playerVerb("*play a land or *cast a spell from", {
    isIdiom: true,
    event: phrase(
      t`${origin}`,
      (card): EventOf =>
        (player) => ({
          kind: "anyOf",
          of: [
            { kind: "playsLand", player, land: ANYTHING, card: ofCaster(card) },
            casts(player, allOf({ kind: "spell" }, { kind: "wasCast", card })),
          ],
        }),
    ),
  }),
  rule(event, t`a ${abilityNoun} is activated`, (ability) => ({
    kind: "activates",
    player: { kind: "player" },
    ability,
  })),
  rule(wouldEvent, t`${anObject} would enter and it wasn't cast`, (object) => ({
    kind: "enters",
    object: allOf(object, not({ kind: "wasCast" })),
  })),
  rule(event, t`~ is cast from ${place}`, (where) =>
    casts(
      { kind: "player" },
      allOf({ kind: "wasCast", card: inPlace(where) }, anyOf(IS_SELF, { kind: "wasCast", card: IS_SELF })),
    ),
  ),
  rule(event, t`you cast your commander`, () =>
    casts(IS_YOU, allOf({ kind: "spell" }, { kind: "commander" }, YOU_OWN)),
  ),
  rule(event, t`you cast ${nthSpell} during each of your turns`, (pattern) => ({
    kind: "while",
    of: pattern(IS_YOU),
    condition: { kind: "during", turnOf: YOU },
  })),
  // Where the card was is asked of the card, and what it is of the spell or land.
  rule(event, t`${aPlayer} play(s) a ${singular}`, (player, filter) => {
    if (!conjunctsOf(filter).includes(CARD) || !factsOf(filter).modified) return undefined;
    if (zonesOf(filter).length === 0)
      return eitherOf([casts(player, filter), { kind: "playsLand", player, land: filter }]);
    const isLinked = hasKind(filter, "exiledWith");
    return isLinked
      ? eitherOf([
          casts(player, { kind: "wasCast", card: filter }),
          { kind: "playsLand", player, land: CARD, card: filter },
        ])
      : undefined;
  }),
  rule(postModifier, t`of the other type`, () => {
    const after = (cast: "Instant" | "Sorcery", sought: "Instant" | "Sorcery"): Filter =>
      allOf(ofType(sought), suchThat({ kind: "fits", subject: recalling("object"), filter: ofType(cast) }));
    return anyOf(after("Instant", "Sorcery"), after("Sorcery", "Instant"));
  }),

  playerVerb("next *activate a", { event: activating, without: ["can't", "past"] }),
  rule(event, t`${aPlayer} activate(s) ~'s ${sort} ability`, (player, some) => ({
    kind: "activates",
    player,
    ability: { ...some, source: IS_SELF },
  })),
  rule(
    plain,
    t`when ${event} this turn by spending ${howMany} mana to activate it, ${worded(sentence)}`,
    (of, size, { value, text }) => {
      const condition = compare({ kind: "manaSpent", on: recalling("object"), take: "mana" }, size);
      return of.kind === "activates"
        ? {
            kind: "delayed",
            ability: triggered(said<Pattern>({ kind: "while", of, condition }, factsOf(of)), value, { text }),
            duration: THIS_TURN,
            once: true,
          }
        : undefined;
    },
  ),
  rule(event, t`${event} without being played`, (of) =>
    leavesOf(of).every(({ kind }) => kind === "enters")
      ? rewrite(of, (node) =>
          isKind<Pattern<"enters">>(node, "enters")
            ? {
                ...node,
                object: said(allOf(node.object, not({ kind: "arrived", verb: "play" })), factsOf(node.object)),
              }
            : undefined,
        )
      : undefined,
  ),
  playerVerb("activate a", {
    event: phrase(
      t`${keywordName} or ${keywordName} ability`,
      (first, second): EventOf =>
        (player) =>
          eitherOf([first, second].map((keyword) => ({ kind: "activates", player, ability: { keyword } }))),
    ),
  }),
  // "That artifact" is the ability's source, as it is what became tapped.
  rule(
    event,
    t`${event} or ${aPlayer} activates a ${bareNoun}'s ability without {T} in its activation cost`,
    (tapped, player, { noun }) =>
      tapped.kind === "becomesTapped"
        ? eitherOf([tapped, { kind: "activates", player, ability: { source: noun, taps: false }, aboutSource: true }])
        : undefined,
  ),
];
