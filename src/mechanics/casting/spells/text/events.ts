import type { Ability } from "../../../../ir/ability.ts";
import type { AbilityDescription } from "../../../../ir/casting.ts";
import { allOf, type Filter, IS_SELF } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import type { Zone } from "../../../../ir/terms.ts";
import {
  anObject,
  asFilter,
  aThing,
  type Category,
  condition,
  contains,
  during,
  event,
  factsOf,
  fills,
  functionsIn,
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
  playerHappening,
  plural,
  recursive,
  rule,
  said,
  singular,
  type Text,
  t,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { CARD } from "../../../../oracle/nouns/vocabulary.ts";
import { leavesOf } from "../../../replacement/text.ts";
import { conjunctsOf, targetedIn } from "../ir.ts";
import { isSpells, origin } from "./nouns.ts";

const ANYTHING: Filter = allOf();
export const casts = (player: Filter, spell: Filter): Pattern => ({ kind: "casts", player, spell });

const isSelf = (filter: Filter): boolean => filter.kind === "is" && filter.of.kind === "self";

/** What "an instant" or "a creature card" is once it is cast. */
function asCast(filter: Filter): Filter | undefined {
  if (isSpells(filter) || isSelf(filter)) return filter;
  const parts = conjunctsOf(filter);
  const isType = ({ kind }: Filter): boolean => kind === "type" || kind === "subtype";
  const [where, ...types] = parts;
  const isBareType = where?.kind === "in" && where.zone === "battlefield" && types.length > 0 && types.every(isType);
  return isBareType ? said(allOf({ kind: "spell" }, ...types), factsOf(filter)) : undefined;
}

/** "A noncreature spell", "~". */
export const aSpell: Category<Filter> = oneOf(
  phrase(t`${anObject}`, asCast),
  phrase(t`~ from ${origin}`, (card) => allOf(IS_SELF, { kind: "wasCast", card })),
);

/** "Exhaust", "loyalty", "activated", before "ability". */
const sort = oneOf<AbilityDescription>(
  words<AbilityDescription>({ "[activated]": {}, loyalty: { loyalty: true }, mana: { mana: true } }),
  phrase(t`${keywordName}`, (keyword): AbilityDescription => ({ keyword })),
);
const owner = oneOf(anObject, plural);

/** Abilities in either number, without a determiner. */
export const abilityNoun: Category<AbilityDescription> = recursive("ability noun", (self) => [
  phrase(t`${sort} ability(ies)`, (some) => some),
  phrase(t`${its} ${sort} ability(ies)`, (source, some) => ({ ...some, source: asFilter(source) })),
  phrase(t`${self} of ${owner}`, (some, source) => (some.source ? undefined : { ...some, source })),
  phrase(t`${self} (that isn't a mana ability|that aren't mana abilities)`, (some) => ({ ...some, mana: false })),
  phrase(t`${self} with {T} in its|their cost|costs`, (some): AbilityDescription => ({ ...some, taps: true })),
  phrase(t`${self} that target(s) ${aThing}`, (some, targets) => ({ ...some, targets })),
]);

const aLand = phrase(t`a ${singular} ${opt(t`from ${place}`)}`, (land, where) => {
  const isLand = contains(land, (node) => node.type === "Land" || node.kind === "subtype");
  if (!isLand || zonesOf(land)[0] !== "battlefield") return undefined;
  return (player: Filter): Pattern => ({ kind: "playsLand", player, land, ...(where ? { from: where.zones } : {}) });
});

const nthSpell = phrase(t`your|their ${list(ordinal, "or")} ${singular}`, (all, spell) =>
  isSpells(spell)
    ? (player: Filter): Pattern => {
        const of = all.map((nth): Pattern => ({ kind: "nthThisTurn", of: casts(player, spell), nth, per: "player" }));
        return of.length === 1 && of[0] ? of[0] : { kind: "anyOf", of };
      }
    : undefined,
);

function zonesFor(ability: Ability): readonly Zone[] | undefined {
  if (ability.kind !== "triggered") return undefined;
  const leaves = leavesOf(ability.event);
  const own = leaves.filter((leaf) => leaf.kind === "casts" && conjunctsOf(leaf.spell).some(isSelf));
  if (own.length === 0) return undefined;
  const isElsewhere = (leaf: Pattern): boolean =>
    !own.includes(leaf) && !contains(leaf, ({ kind }) => kind === "cycles");
  return leaves.some(isElsewhere) ? ["stack", "battlefield"] : ["stack"];
}

export const spellEvents: Text = [
  rule(playerHappening, t`[next] cast(s) ${aSpell}`, (spell) => (player) => casts(player, spell)),
  rule(playerHappening, t`cast(s) ${nthSpell} (each turn|in a turn)`, (pattern) => pattern),
  rule(
    playerHappening,
    t`cast(s) ${nthSpell} ${during}`,
    (pattern, condition) => (player) =>
      condition.kind === "during" && !condition.steps ? { kind: "while", of: pattern(player), condition } : undefined,
  ),
  rule(
    playerHappening,
    t`cast(s) ${aSpell} other than your|their first spell each turn`,
    (spell) => (player) => casts(player, allOf(spell, not({ kind: "nthCast", of: { kind: "spell" }, nth: 1 }))),
  ),
  rule(event, t`${aSpell} is cast`, (spell) => casts({ kind: "player" }, spell)),
  rule(playerHappening, t`play(s) ${aLand}`, (pattern) => pattern),
  rule(playerHappening, t`play(s) a card ${opt(t`from ${place}`)}`, (where) => (player) => ({
    kind: "anyOf",
    of: [
      casts(player, allOf(CARD, ...(where ? [{ kind: "wasCast", card: inPlace(where) } as const] : []))),
      { kind: "playsLand", player, land: CARD, ...(where ? { from: where.zones } : {}) },
    ],
  })),
  rule(playerHappening, t`activate(s) a ${abilityNoun}`, (ability) => (player) => ({
    kind: "activates",
    player,
    ability,
  })),
  rule(condition, t`it isn't a mana ability`, () => ({ kind: "exists", of: { kind: "recall", name: "object" } })),
  fills("casts", ({ player, spell }) => ({ player, other: targetedIn(spell), object: spell })),
  fills("activates", ({ player, ability }) => ({
    player,
    other: ability.source ?? ANYTHING,
    object: allOf({ kind: "ability", sort: "activated" }, ANYTHING, inZone("stack")),
  })),
  fills("playsLand", ({ player, land }) => ({ player, object: land })),
  functionsIn(zonesFor),
];
