import type { Ability } from "../../../../ir/ability.ts";
import { CANDIDATE, IS_YOU, recalling, triggered, when, whenever } from "../../../../ir/build.ts";
import type { CostChange, Manner } from "../../../../ir/casting.ts";
import type { Condition } from "../../../../ir/condition.ts";
import type { Cost } from "../../../../ir/cost.ts";
import type { Duration } from "../../../../ir/duration.ts";
import { THIS_TURN } from "../../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../../ir/effect.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import { YOU } from "../../../../ir/selector.ts";
import type { Static } from "../../../../ir/static.ts";
import { COLORS } from "../../../../ir/terms.ts";
import {
  ability,
  abilityRider,
  amend,
  anyOf,
  aPlayer,
  asFilter,
  body,
  clause,
  condition,
  continuous,
  duration,
  each,
  factsOf,
  line,
  not,
  objects,
  oneOf,
  opt,
  phrase,
  placedAs,
  plural,
  rider,
  rule,
  said,
  sentence,
  singular,
  statics,
  type Text,
  t,
  worded,
  words,
} from "../../../../oracle/index.ts";
import { measured } from "../../../../oracle/nouns/amounts.ts";
import { hasKind, withPronounAs } from "../../../../oracle/tree.ts";
import { wayOfEntering } from "../../../actions/entering/text.ts";
import { manaOfType } from "../../../mana/text/spending.ts";
import { suchThat } from "../../../triggers/looking-back.ts";
import { toCast } from "../../cost-changes/text.ts";
import { generic } from "../../costs/ir.ts";
import { casts } from "../../spells/text/events.ts";
import { aimedAt, isSpells } from "../../spells/text/nouns.ts";
import { castBy } from "./cards.ts";

/** What a later sentence says of the spells that a permission lets a player cast: "… this way". */

type Permission = Static<"mayPlay">;

const THIS_WAY: Filter = { kind: "playedThisWay" };
const ANYONE: Filter = { kind: "player" };

/** The last permission that these instructions give, with its duration. */
function permissionIn(before: Effect): { node: Permission; lasts: Duration } | undefined {
  const whole = before.kind === "sequence" ? before.effects.at(-1) : before;
  const node = whole?.kind === "continuous" ? whole.effects.find((each) => each.kind === "mayPlay") : undefined;
  return whole?.kind === "continuous" && node && !node.limit ? { node, lasts: whole.duration } : undefined;
}

const spellsThisWay = phrase(
  t`${oneOf(
    phrase(t`cast ${plural}`, (spell) => (isSpells(spell) ? spell : undefined)),
    words<Filter>({ "play cards": { kind: "spell" } }),
  )} this way ${castBy}`,
  (spell, manner) => ({ spell, manner }),
);

/** A second permission for the same cards, which the player may use in place of the first. */
const alsoFor =
  (test: Condition | null, { spell, manner }: { spell: Filter; manner: Manner }) =>
  (before: Effect): Effect | undefined => {
    const found = permissionIn(before);
    if (!found || found.node.manner || found.node.spell) return undefined;
    const more = continuous([{ ...found.node, what: "spells", spell, manner }], found.lasts);
    return inOrder(before, test ? when(test, more) : more);
  };

const PLAYS: Pattern = {
  kind: "anyOf",
  of: [casts(ANYONE, allOf({ kind: "spell" }, THIS_WAY)), { kind: "playsLand", player: ANYONE, land: THIS_WAY }],
};
const used = oneOf<Pattern>(
  words({ "you (play a card|play a land or cast a spell) this way": PLAYS }),
  phrase(t`you cast a ${singular} this way`, (spell) =>
    isSpells(spell) ? casts(IS_YOU, said(allOf(spell, THIS_WAY), factsOf(spell))) : undefined,
  ),
);

const costChange = oneOf<{ spell: Filter; change: CostChange }>(
  phrase(
    t`(spells you cast|spells cast|each spell you cast|a spell you cast) this way cost(s) ${toCast}`,
    (change) => ({
      spell: THIS_WAY,
      change,
    }),
  ),
  phrase(t`a spell cast by ${aPlayer} this way costs ${toCast}`, (by, change) => ({
    spell: allOf(THIS_WAY, { kind: "wasCast", by }),
    change,
  })),
  phrase(t`if that spell doesn't target ${aimedAt}, it costs ${toCast} this way`, (aim, change) => ({
    spell: allOf(THIS_WAY, not(aim)),
    change,
  })),
);

const givesPermission = (found: Ability): boolean =>
  found.kind === "static" && found.effects.some(({ kind }) => kind === "mayPlay");

export const castThisWay: Text = [
  rule(rider, t`${opt(t`if ${condition},`)} you may ${spellsThisWay}`, alsoFor),

  rule(
    rider,
    t`if you do, pay its suspend cost rather than its mana cost`,
    () => (before) => amend(before, "play", (found) => (found.manner ? undefined : { ...found, forSuspendCost: true })),
  ),
  rule(statics, t`${plural} played by ${aPlayer} enter ${wayOfEntering}`, (object, by, change) => [
    {
      kind: "replace",
      event: { kind: "enters", object: allOf(object, anyOf({ kind: "wasCast", by }, { kind: "beingPlayed", by })) },
      with: change,
    },
  ]),
  rule(rider, t`when you cast it this turn, ${worded(sentence)}`, ({ value, text }) => (before) => {
    const found = permissionIn(before);
    const event = found && casts(IS_YOU, allOf({ kind: "spell" }, { kind: "wasCast", card: found.node.card }));
    return (
      event &&
      inOrder(before, { kind: "delayed", ability: triggered(event, value, { text }), duration: THIS_TURN, once: true })
    );
  }),
  rule(
    clause,
    t`${duration}, you may cast ${objects} during your turn by waterbending {X} rather than paying its mana cost, where x is its mana value`,
    (lasts, card) => {
      const x = measured({ kind: "manaValue" }, CANDIDATE);
      const cost: Cost = [
        { kind: "mana", mana: generic(1), times: x },
        { kind: "waterbend", generic: x },
      ];
      return factsOf(card).pronoun
        ? continuous(
            [
              {
                kind: "mayPlay",
                player: YOU,
                card: allOf(asFilter(card), suchThat({ kind: "during", turnOf: YOU })),
                what: "spells",
                manner: { cost },
              },
            ],
            lasts,
          )
        : undefined;
    },
  ),
  rule(rider, t`${costChange}`, ({ spell, change }) => (before) => {
    const found = permissionIn(before);
    const more: Static = { kind: "spellCostChange", affected: each(allOf({ kind: "spell" }, spell)), change };
    return found && amend(before, "continuous", (whole) => ({ ...whole, effects: [...whole.effects, more] }));
  }),
  rule(
    rider,
    t`it costs ${toCast} this way`,
    (discount) => (before) => amend(before, "play", (found) => ({ ...found, manner: { ...found.manner, discount } })),
  ),
  rule(
    rider,
    t`${opt(t`${duration},`)} when|whenever ${placedAs("event", used)}, ${worded(sentence)}`,
    (lasts, event, { value: effect, text }) =>
      (before) => {
        const found = permissionIn(before);
        const ability = triggered(event, effect, { text });
        return found && inOrder(before, { kind: "delayed", ability, duration: lasts ?? found.lasts, once: false });
      },
  ),
  rule(line, t`${ability}. when ${placedAs("event", used)}, ${body}`, (found, event, does) =>
    givesPermission(found) ? [found, whenever(event, does)] : undefined,
  ),
  // Only the active player has such a permission, and nobody else is spoken of.
  rule(line, t`${ability}. when they do, ${body}`, (found, does) => {
    if (!givesPermission(found) || !hasKind(found, "activePlayer")) return undefined;
    const theirs = withPronounAs(does, "player", recalling("player"));
    return [found, whenever(PLAYS, theirs)];
  }),
  rule(abilityRider, t`you can't cast more than one spell this way each turn`, () => (found) => {
    const [only, another] = found.kind === "static" ? found.effects : [];
    return only?.kind === "mayPlay" && only.what === "spells" && !another
      ? { ...found, effects: [{ ...only, limit: "once each turn" }] }
      : undefined;
  }),

  rule(
    sentence,
    t`${clause}, and you may spend ${manaOfType} as though it were mana of any color to cast that spell`,
    (before, types) => {
      const more: Static = {
        kind: "spendsAsThough",
        players: IS_YOU,
        types,
        as: COLORS,
        on: [{ on: "cast", object: THIS_WAY }],
      };
      return types.length === 1 && permissionIn(before)
        ? amend(before, "continuous", (whole) => ({ ...whole, effects: [...whole.effects, more] }))
        : undefined;
    },
  ),
];
