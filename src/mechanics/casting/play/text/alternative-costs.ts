import type { Manner } from "../../../../ir/casting.ts";
import { THIS_TURN } from "../../../../ir/duration.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import { ACTOR, type Selector, YOU } from "../../../../ir/selector.ts";
import type { Static } from "../../../../ir/static.ts";
import {
  amount,
  clause,
  continuous,
  description,
  each,
  ordinal,
  phrase,
  plural,
  rule,
  staticSentence,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { hasKind } from "../../../../oracle/tree.ts";
import { staticAbility } from "../../../flow/text/abilities.ts";
import { generic } from "../../costs/ir.ts";
import { costActions, forTheSpell } from "../../costs/text.ts";
import { isSpells } from "../../spells/text/nouns.ts";
import { FREE } from "../ir.ts";
import { castBy } from "./cards.ts";
import { nextSpell } from "./timing.ts";

/** Alternative costs for other spells (118.9). They say nothing of where a spell is cast from, and so are no permission. */

type Offer = Static<"alternativeCost">;

const ANY_PLAYER = each({ kind: "player" });
const offer = (player: Selector, spell: Filter, manner: Manner): Offer => ({
  kind: "alternativeCost",
  player,
  spell,
  manner,
});
const spells = phrase(t`${description}`, (spell) =>
  isSpells(spell) && !hasKind(spell, "wasCast", "is") ? spell : undefined,
);
const paidCost = phrase(t`${castBy}`, (manner) => (manner.cost?.length ? manner : undefined));
const otherCost = phrase(t`${costActions}`, forTheSpell);

export const alternativeCosts: Text = [
  rule(staticSentence, t`you may cast ${spells} ${paidCost}`, (spell, manner) => [offer(YOU, spell, manner)]),
  rule(
    staticAbility,
    t`once ${words({ "each turn": false, "during each of your turns": true })}, you may cast a ${spells} ${paidCost}`,
    (isOwnTurn, spell, manner) => ({
      kind: "static",
      text: "",
      effects: [{ ...offer(YOU, spell, manner), limit: "once each turn" }],
      ...(isOwnTurn ? { condition: { kind: "during", turnOf: YOU } as const } : {}),
    }),
  ),
  rule(
    staticSentence,
    t`rather than pay the mana cost for a ${spells}, its controller may ${otherCost}`,
    (spell, cost) => [offer(ANY_PLAYER, spell, { cost })],
  ),
  rule(
    staticSentence,
    t`you may pay {X} rather than pay the mana cost for ${plural}, where x is ${amount}`,
    (spell, x) => {
      const cost = forTheSpell([{ kind: "mana", mana: generic(1), times: x }]);
      return cost && isSpells(spell) ? [offer(YOU, spell, { cost })] : undefined;
    },
  ),
  rule(clause, t`rather than pay the mana cost of ${nextSpell}, you may ${otherCost}`, (spell, cost) =>
    continuous([{ ...offer(YOU, spell, { cost }), once: true }], THIS_TURN),
  ),
  rule(clause, t`${nextSpell} can be cast without paying its mana cost`, (spell) =>
    continuous([{ ...offer(YOU, spell, FREE), once: true }], THIS_TURN),
  ),
  rule(
    staticSentence,
    t`the ${ordinal} ${spells} each player casts during each of their turns may be cast without paying its mana cost`,
    (nth, of) => [
      offer(
        { kind: "activePlayer" },
        { kind: "nthCast", of: allOf(of, { kind: "wasCast", by: { kind: "is", of: ACTOR } }), nth },
        FREE,
      ),
    ],
  ),
];
