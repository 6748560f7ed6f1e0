import type { Amount } from "../../../ir/amount.ts";
import { andAlso, atLeast, IS_YOU, recalling, timesThisTurn, withEffects } from "../../../ir/build.ts";
import type { AbilityDescription } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { eitherOf } from "../../../ir/pattern.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  abilityRider,
  asFilter,
  clause,
  condition,
  contains,
  continuous,
  description,
  during,
  flag,
  line,
  list,
  not,
  number,
  oneOf,
  phrase,
  playerPredicate,
  players,
  plural,
  rewrite,
  rule,
  separated,
  specific,
  statics,
  step,
  type Text,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { forbidden, playerForbidden } from "../../replacement/text.ts";
import { onActivated } from "../cost-changes/text.ts";
import { abilityNoun, casts, landsFrom } from "../spells/text/events.ts";
import { isSpells, origin } from "../spells/text/nouns.ts";
import "../spells/ir.ts";

const cant = (event: Pattern): Static[] => [{ kind: "cant", event }];
const activates = (player: Filter, ability: AbilityDescription): Pattern => ({ kind: "activates", player, ability });

/** What follows "cast ~ only". */
const castingLimit = oneOf<Condition>(
  during,
  t`if ${condition}`,
  phrase(t`${list(during, "or", 2)}`, (of): Condition => ({ kind: "or", of })),
);

const activators = oneOf<Filter>(
  words<Filter>({
    "any player": PLAYER,
    "only the player ~ is attacking": { kind: "is", of: { kind: "attackedBy", attacker: SELF } },
    "only your opponents": { kind: "opponent", of: YOU },
    "only ~'s owner": { kind: "is", of: { kind: "ownerOf", of: SELF } },
    "only the controller of the enchanted creature": {
      kind: "is",
      of: { kind: "controllerOf", of: { kind: "attached" } },
    },
  }),
);

const lands = landsFrom(plural);

/** Casting such a spell after having cast that many this turn. */
function beyond(most: number, spell: Filter, player: Filter): Pattern {
  const same: Filter = { kind: "is", of: recalling("player") };
  const left: Amount = timesThisTurn(casts(same, spell));
  return {
    kind: "while",
    of: casts(player, spell),
    condition: atLeast(most, left),
  };
}

export const castingRestrictions: Text = [
  rule(
    playerForbidden,
    t`cast additional ${plural}`,
    (spell) => (player) => (isSpells(spell) ? casts(player, spell) : undefined),
  ),

  rule(line, t`${staticAbility}. the same is true for ${list(typeWord, "and")}`, (found, others) => {
    const isCreature = (node: Branch): boolean => node.kind === "type" && node.type === "Creature";
    const forbidsCasting =
      found.effects.every((node) => node.kind === "cant" && node.event.kind === "casts") && contains(found, isCreature);
    return forbidsCasting
      ? [found, ...others.map(({ filter }) => rewrite(found, (node) => (isCreature(node) ? filter : undefined)))]
      : undefined;
  }),
  rule(
    playerForbidden,
    t`cast more than ${number} ${description} each turn`,
    (most, spell) => (player) => (isSpells(spell) ? beyond(most, spell, player) : undefined),
  ),
  rule(playerForbidden, t`play ${lands}`, (pattern) => pattern),
  rule(playerForbidden, t`activate ${abilityNoun}`, (ability) => (player) => activates(player, ability)),
  rule(statics, t`${abilityNoun} can't be activated ${flag("unless they're mana abilities")}`, (ability, sparesMana) =>
    cant(activates(PLAYER, sparesMana ? { ...ability, mana: false } : ability)),
  ),
  rule(
    playerPredicate,
    t`can cast spells only any time they could cast a sorcery`,
    () => (who) => cant(casts(asFilter(who), not({ kind: "castAtSorcerySpeed" }))),
  ),
  rule(
    playerPredicate,
    t`can cast spells ${flag("and activate abilities")} only during (their own turns|your turn)`,
    (alsoAbilities) => (who) => {
      const condition: Condition = { kind: "during", turnOf: recalling("player") };
      const of = eitherOf([
        casts(asFilter(who), { kind: "spell" }),
        ...(alsoAbilities ? [activates(asFilter(who), {})] : []),
      ]);
      return cant({ kind: "while", of, condition: negated(condition) });
    },
  ),

  rule(staticAbility, t`cast ~ only ${separated(castingLimit, "(and only|, only|, and only)")}`, (tests) =>
    withEffects([{ kind: "ownRestriction" }], {
      condition: tests.length === 1 && tests[0] ? tests[0] : { kind: "and", of: tests },
    }),
  ),
  rule(staticAbility, t`you can't cast ~ ${words({ unless: true, if: false })} ${condition}`, (needs, test) =>
    withEffects([{ kind: "ownRestriction" }], { condition: needs ? test : negated(test) }),
  ),

  rule(
    abilityRider,
    t`${activators} may activate this ability ${flag("(but|and) only as a sorcery")}`,
    (who, slow) => (found) => onActivated(found, () => ({ activators: who, ...(slow ? { timing: "sorcery" } : {}) })),
  ),
  rule(
    statics,
    t`${players} may activate ${abilityNoun} [on any player's turn] any time you|they could cast a instant`,
    (player, ability) => [{ kind: "activateAsThough", player, ability, as: "instant" }],
  ),
  rule(statics, t`${players} may activate ${abilityNoun} as though those creatures had haste`, (player, ability) => [
    { kind: "activateAsThough", player, ability, as: "haste" },
  ]),
  specific(
    rule(playerForbidden, t`play lands or cast spells from ${origin}`, (card) => (player) => ({
      kind: "anyOf",
      of: [{ kind: "playsLand", player, land: allOf(), card }, casts(player, { kind: "wasCast", card })],
    })),
  ),
  rule(
    playerPredicate,
    t`can cast no more than ${number} spells each turn`,
    (most) => (who) => cant(beyond(most, { kind: "spell" }, asFilter(who))),
  ),
  rule(
    abilityRider,
    t`${activators} may activate this ability but|and only ${during}`,
    (who, time) => (found) =>
      // "You" and "they" would be whoever activates it.
      time.kind === "during" && !time.turnOf
        ? onActivated(found, ({ onlyIf }) => ({
            activators: who,
            onlyIf: andAlso(onlyIf, time),
          }))
        : undefined,
  ),
  // The "you" of a restriction is whoever activates it.
  rule(
    abilityRider,
    t`${activators} may activate this ability but only during their ${step}`,
    (who, steps) => (found) =>
      onActivated(found, ({ onlyIf }) => {
        const time: Condition = { kind: "during", turnOf: YOU, steps };
        return { activators: who, onlyIf: andAlso(onlyIf, time) };
      }),
  ),

  rule(staticAbility, t`you can't cast ~ ${during}`, (time) =>
    withEffects([{ kind: "ownRestriction" }], { condition: negated(time) }),
  ),
  rule(
    abilityRider,
    t`you can't activate this ability ${during}`,
    (time) => (found) =>
      onActivated(found, ({ onlyIf }) => ({
        onlyIf: andAlso(onlyIf, negated(time)),
      })),
  ),
  rule(
    forbidden,
    t`be played`,
    () => (land) =>
      contains(land, ({ type }) => type === "Land") ? { kind: "playsLand", player: PLAYER, land } : undefined,
  ),
  rule(clause, t`you can cast only ${number} more spell(s) this turn`, (more) => {
    const [name, event] = ["most spells", casts(IS_YOU, { kind: "spell" })];
    const cast: Amount = timesThisTurn(event);
    const condition: Condition = atLeast({ kind: "recalled", name }, cast);
    return inOrder(
      { kind: "define", name, amount: { kind: "sum", of: [cast, more] } },
      continuous(cant({ kind: "while", of: event, condition }), THIS_TURN),
    );
  }),
  rule(
    abilityRider,
    t`any player may activate this ability but only during their turn`,
    () => (found) => onActivated(found, () => ({ activators: asFilter({ kind: "activePlayer" }) })),
  ),
  // 113.6b
  rule(
    abilityRider,
    t`${activators} may activate this ability but only if ~ is on the stack`,
    (who) => (found) => onActivated(found, () => ({ activators: who, zones: ["stack"] })),
  ),
  // "You" is the controller of the spell that gives the ability, whoever comes to control what has it.
  rule(abilityRider, t`only you may activate this ability`, () => (found) => {
    const you = asFilter({ kind: "controllerOf", of: { kind: "grantor" } });
    const changed = rewrite(found, (node) => (node.kind === "activated" ? { ...node, activators: you } : undefined));
    return found.kind === "spell" && changed !== found ? changed : undefined;
  }),
];
