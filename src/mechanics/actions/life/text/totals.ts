import { atLeast, CANDIDATE, IS_YOU, when } from "../../../../ir/build.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import { YOU } from "../../../../ir/selector.ts";
import { PLAYER } from "../../../../oracle/binding/knowledge.ts";
import type { Bound } from "../../../../oracle/index.ts";
import {
  aPlayer,
  bound,
  clause,
  condition,
  contains,
  each,
  effect,
  event,
  factsOf,
  howMany,
  playerModifier,
  players,
  rewrite,
  rider,
  rule,
  singular,
  staticSentence,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { countOf, LIFE, measured, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { compare } from "../../../../oracle/nouns/conditions.ts";
import { measures } from "../../../../oracle/nouns/modifiers.ts";
import { playerNoun } from "../../../../oracle/nouns/players.ts";
import { canonical } from "../../../../oracle/tree.ts";
import { plain } from "../../../flow/text/sentences.ts";
import { suchThat } from "../../../triggers/looking-back.ts";

const leading = (take: "greatest" | "least", among: Filter): Filter =>
  measures(LIFE, { comparison: "=", amount: measured(LIFE, each(among), take) });

/** In "less than half their starting life total", "their" is the player who is being described. */
function lifeIs(size: Bound): Filter {
  const own = rewrite(size, (node) => {
    const wanted = factsOf(node).pronoun;
    return wanted?.wants === "player" && wanted.possessive ? CANDIDATE : undefined;
  });
  return own === size ? measures(LIFE, size) : suchThat(compare(measured(LIFE, CANDIDATE), own));
}

export const lifeTotals: Text = [
  rule(playerModifier, t`with ${howMany} life`, (size) => measures(LIFE, size)),
  rule(playerModifier, t`whose life total is ${bound}`, lifeIs),
  rule(condition, t`a ${playerNoun}'s life total is ${bound}`, (who, size) => ({
    kind: "exists",
    of: each(allOf(who, lifeIs(size))),
  })),
  // A tie takes the place of what the sentence before says of a single leader.
  rule(
    rider,
    t`if two or more players are tied for ${words({ highest: "greatest", lowest: "least" })} life total, ${plain}`,
    (take, ifTied) => (before) => {
      const isTie = atLeast(2, countOf(each(allOf(PLAYER, leading(take, PLAYER)))));
      if (!contains(before, (node) => node.take === take)) return undefined;
      return before.kind === "if" ? { ...before, ifSo: when(isTie, ifTied, before.ifSo) } : when(isTie, ifTied, before);
    },
  ),
  rule(
    rider,
    t`if two or more players are tied for highest|lowest life total, you choose one of them, and that player ${effect}`,
    (does) => (before) =>
      before.kind === "by" && before.players.kind === "choose" && canonical(before.effect) === canonical(does)
        ? before
        : undefined,
  ),
  rule(simpleAmount, t`${whose} life total as the turn began`, (who) => measured({ kind: "lifeAsTurnBegan" }, who)),
  rule(event, t`a ${singular} causes ${aPlayer} to gain life`, (spell, player) =>
    zonesOf(spell).join() === "stack"
      ? { kind: "while", of: { kind: "gainsLife", player }, condition: { kind: "causedBy", source: spell } }
      : undefined,
  ),
  // 728.1a
  rule(staticSentence, t`you gain life rather than lose life from radiation`, () => [
    {
      kind: "replace",
      event: {
        kind: "while",
        of: { kind: "losesLife", player: IS_YOU },
        condition: { kind: "causedBy", rule: "728.1" },
      },
      with: { kind: "instead", effect: { kind: "gainLife", amount: { kind: "recalled", name: "amount" } } },
    },
  ]),
  rule(clause, t`it becomes equal to your starting life total`, () => ({
    kind: "setLife",
    total: measured({ kind: "startingLife" }, YOU),
  })),
  rule(effect, t`have ${players} exchange life totals`, (between) =>
    factsOf(between).slot?.max === 2 ? { kind: "exchangeLife", between } : undefined,
  ),
];
