import type { Ability, StaticAbility } from "../../../../ir/ability.ts";
import { doneBy, gain, IS_YOU, modify, paying, recalling, triggered, when, YOU_OWN } from "../../../../ir/build.ts";
import type { Condition } from "../../../../ir/condition.ts";
import { type Duration, INDEFINITELY, THIS_TURN } from "../../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../../ir/effect.ts";
import type { Filter } from "../../../../ir/filter.ts";
import { allOf, conjunctsOf } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import type { Selector } from "../../../../ir/selector.ts";
import { SELF } from "../../../../ir/selector.ts";
import type { Static } from "../../../../ir/static.ts";
import {
  abilities,
  anyOf,
  asFilter,
  aThing,
  clause,
  condition,
  continuous,
  description,
  duration,
  each,
  factsOf,
  manaCost,
  not,
  oneOf,
  opt,
  phrase,
  players,
  plural,
  predicate,
  rule,
  singular,
  specific,
  staticSentence,
  step,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { hasKind } from "../../../../oracle/tree.ts";
import { staticAbility } from "../../../flow/text/abilities.ts";
import { predicates } from "../../../flow/text/continuous.ts";
import { plain } from "../../../flow/text/sentences.ts";
import { toCast } from "../../cost-changes/text.ts";
import { costActions } from "../../costs/text.ts";
import { isSpells } from "../../spells/text/nouns.ts";
import { FREE } from "../ir.ts";
import { castBy } from "./cards.ts";
import "../ir.ts";

const spellsOf = oneOf(
  phrase(t`${plural}`, (spell) => (isSpells(spell) ? spell : undefined)),
  phrase(t`${plural} and ${plural}`, (first, second) =>
    isSpells(first) && isSpells(second) && factsOf(first).modified ? anyOf(first, second) : undefined,
  ),
);
const caster = oneOf<Selector>(players, words({ "any player": each({ kind: "player" }) }));

const flash = (player: Selector, spell: Filter): Static[] => [{ kind: "asThoughFlash", player, spell }];
const ownFlash = (condition?: Condition): StaticAbility => ({
  kind: "static",
  text: "",
  effects: [{ kind: "ownFlash" }],
  ...(condition ? { condition } : {}),
});

/** "The next creature spell you cast this turn". */
export const nextSpell = phrase(t`the next ${singular} this turn`, (spell) =>
  isSpells(spell) && hasKind(spell, "wasCast") ? spell : undefined,
);
const THAT_SPELL: Selector = recalling("object");

const spellsYouCast = phrase(t`${description}`, (spell) =>
  isSpells(spell) && hasKind(spell, "wasCast") ? spell : undefined,
);

function gainedAsCast(spell: Filter, granted: readonly Ability[], lasts: Duration): Effect | undefined {
  const effects = modify(THAT_SPELL, gain(granted));
  return isSpells(spell) ? continuous([{ kind: "nextSpell", spell, effects, each: true }], lasts) : undefined;
}

export const timing: Text = [
  rule(staticSentence, t`${caster} may cast ${spellsOf} as though they had flash`, flash),

  rule(
    clause,
    t`the next time you cast a ${singular} this turn, put that card into your hand instead of into your graveyard as it resolves`,
    (spell) => {
      const event: Pattern = {
        kind: "moves",
        object: allOf(asFilter(THAT_SPELL), YOU_OWN),
        from: ["stack"],
        to: ["graveyard"],
        verb: "resolve",
      };
      const effects: Static[] = [
        { kind: "replace", event, with: { kind: "moveElsewhere", to: "hand", insteadOf: "graveyard" } },
      ];
      return isSpells(spell)
        ? continuous([{ kind: "nextSpell", spell: allOf(spell, { kind: "wasCast", by: IS_YOU }), effects }], THIS_TURN)
        : undefined;
    },
  ),
  rule(clause, t`${caster} may cast ${spellsOf} ${duration} as though they had flash`, (player, spell, lasts) =>
    continuous(flash(player, spell), lasts),
  ),
  rule(clause, t`${caster} may cast ${spellsOf} as though they had flash`, (player, spell) =>
    continuous(flash(player, spell)),
  ),
  rule(staticSentence, t`${caster} may cast ${spellsOf} without paying their mana costs`, (player, spell) =>
    hasKind(spell, "wasCast", "is") ? undefined : [{ kind: "alternativeCost", player, spell, manner: FREE }],
  ),
  rule(staticAbility, t`you may cast ~ as though it had flash ${opt(t`if ${condition}`)}`, (test) =>
    ownFlash(test ?? undefined),
  ),
  rule(staticAbility, t`if ${condition}, you may cast ~ as though it had flash`, (test) => ownFlash(test)),
  rule(staticSentence, t`you may cast ~ as though it had flash if you pay ${manaCost} more to cast it`, (mana) => [
    { kind: "ownWay", manner: { word: "flash", flash: true, additional: paying(mana) } },
  ]),

  rule(clause, t`${nextSpell} costs ${toCast}`, (spell, change) =>
    continuous([{ kind: "spellCostChange", affected: each(spell), change, once: true }], THIS_TURN),
  ),
  rule(clause, t`${nextSpell} can be cast as though it had flash`, (spell) =>
    continuous([{ kind: "asThoughFlash", player: each({ kind: "player" }), spell, once: true }], THIS_TURN),
  ),
  rule(clause, t`${nextSpell} ${predicates}`, (spell, says) => {
    const effects = says(THAT_SPELL);
    return effects && continuous([{ kind: "nextSpell", spell, effects }], THIS_TURN);
  }),
  rule(
    staticSentence,
    t`you may cast ~ as though it had flash. if you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next ${step}`,
    (steps) => {
      const sacrifice: Effect = doneBy({ kind: "controllerOf", of: SELF }, { kind: "sacrifice", objects: SELF });
      const ability = triggered({ kind: "stepBegins", steps, player: { kind: "player" } }, sacrifice);
      const hurried: Filter = allOf({ kind: "wasCast" }, not({ kind: "castAtSorcerySpeed" }));
      const ifSo: Effect = { kind: "delayed", ability, duration: INDEFINITELY, once: true };
      return [
        {
          kind: "ownFlash",
          onResolution: when({ kind: "fits", subject: SELF, filter: hurried }, ifSo, inOrder()),
        },
      ];
    },
  ),
  rule(
    staticSentence,
    t`${caster} may cast ${spellsOf} without paying their mana costs and as though they had flash`,
    (player, spell) => [{ kind: "alternativeCost", player, spell, manner: { ...FREE, flash: true } }],
  ),
  rule(staticAbility, t`you may cast ~ as though it had flash if it targets ${aThing}`, (target) => ({
    ...ownFlash(),
    effects: [{ kind: "ownWay", manner: { word: "flash", flash: true }, spell: { kind: "targets", target } }],
  })),

  rule(
    staticSentence,
    t`you may cast ~ as though it had flash ${oneOf(
      phrase(t`${castBy}`, ({ additional }) => additional),
      t`if you ${costActions} as a additional cost to cast it`,
    )}`,
    (additional) => [{ kind: "ownWay", manner: { word: "flash", flash: true, additional } }],
  ),
  rule(
    staticAbility,
    t`if ${condition}, you may cast ~ without paying its mana cost and as though it had flash`,
    (test) => ({
      ...ownFlash(test),
      effects: [{ kind: "ownWay", manner: { ...FREE, flash: true } }],
    }),
  ),
  rule(
    predicate,
    t`can be cast as though it|they had flash`,
    () => (spells) =>
      spells.kind === "each" && isSpells(spells.filter) ? flash(each({ kind: "player" }), spells.filter) : undefined,
  ),
  rule(clause, t`the next ${singular} and ${nextSpell} each ${predicates}`, (first, second, says) => {
    const effects = says(THAT_SPELL);
    const cast = conjunctsOf(second).filter(({ kind }) => kind === "wasCast");
    return effects && isSpells(first)
      ? continuous(
          [allOf(first, ...cast), second].map((spell) => ({ kind: "nextSpell", spell, effects })),
          THIS_TURN,
        )
      : undefined;
  }),
  // 610.5: each spell gains it as it is cast, so the effect is not fixed on the spells that exist now.
  rule(clause, t`as you cast ${plural} this turn, they gain ${abilities}`, (spell, granted) =>
    gainedAsCast(allOf(spell, { kind: "wasCast", by: IS_YOU }), granted, THIS_TURN),
  ),
  rule(clause, t`[each] ${spellsYouCast} this turn have|has|gain(s) ${abilities}`, (spell, granted) =>
    gainedAsCast(spell, granted, THIS_TURN),
  ),
  specific(
    rule(plain, t`${duration}, [each] ${spellsYouCast} have|has|gain(s) ${abilities}`, (lasts, spell, granted) =>
      gainedAsCast(spell, granted, lasts),
    ),
  ),
  specific(rule(clause, t`[each] ${spellsYouCast} have|has|gain(s) ${abilities} ${duration}`, gainedAsCast)),
];
