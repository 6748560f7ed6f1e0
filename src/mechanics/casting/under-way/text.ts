import { YOU_CONTROL } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import {
  contains,
  each,
  event,
  eventKind,
  manaCost,
  measure,
  NOTICE_ONLY,
  rule,
  singular,
  staticSentence,
  type Text,
  t,
  transitive,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";
import { isSpells } from "../spells/text/nouns.ts";
import "./ir.ts";
/** What happens in the course of casting a spell (601.2). */
export const castingUnderWay: Text = [
  rule(event, t`${event} while casting a ${singular}`, (of, spell) =>
    isSpells(spell) && hasKind(of, "you")
      ? {
          kind: "while",
          of,
          condition: { kind: "exists", of: each(allOf(spell, YOU_CONTROL, { kind: "beingCast" })) },
        }
      : undefined,
  ),
  transitive("kick", {
    event: (player, spell) => (player && isSpells(spell) ? { kind: "kicks", player, spell } : undefined),
    makesNewObject: true,
  }),
  eventKind("kicks", NOTICE_ONLY, ({ player, spell }) => ({ player, object: spell })),
  rule(staticAbility, t`${staticAbility}, where x is the discarded card's ${measure}`, (found, what) =>
    contains(found, (node) => node.kind === "paid" && node.word === "kicker")
      ? substituted(whereXIs(found, measured(what, { kind: "discardedAsCast" })))
      : undefined,
  ),
  rule(staticSentence, t`buyback costs cost ${manaCost} less`, (mana) =>
    mana.every(({ symbol }) => symbol === "generic")
      ? [{ kind: "specialCostChange", action: "buyback", change: { change: "less", mana } }]
      : undefined,
  ),
];
