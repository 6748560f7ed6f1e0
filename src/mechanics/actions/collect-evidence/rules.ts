import { measureOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { commit } from "../../../engine/events/perform.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { OWN_CREATURE, ownCardIn, UNTAPPED } from "../../casting/costs/ir.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

const PICKED: Selector = recalling("picked");

const TOTALS = {
  evidence: {
    among: ownCardIn("graveyard"),
    measure: { kind: "manaValue" },
    effect: { kind: "move", objects: PICKED, to: "exile" },
    rule: "701.59a",
  },
  teamwork: {
    among: allOf(OWN_CREATURE, UNTAPPED),
    measure: { kind: "power" },
    effect: { kind: "tap", what: PICKED },
    rule: "702.194a",
  },
} as const;

const totalOfAll = (ctx: Context, node: Effect<"payWithTotal">, ids: readonly Id[]): number =>
  ids.reduce((sum, id) => sum + (measureOf(ctx, TOTALS[node.as].measure, id) ?? 0), 0);

/** The first candidates that reach the total. Undefined if all of them don't. */
function enough(ctx: Context, node: Effect<"payWithTotal">): Id[] | undefined {
  const [least, ids]: [number, Id[]] = [quantity(ctx, node.least), []];
  for (const id of everythingThatFits(ctx, TOTALS[node.as].among)) {
    if (totalOfAll(ctx, node, ids) < least && totalOfAll(ctx, node, [id]) > 0) ids.push(id);
  }
  return totalOfAll(ctx, node, ids) >= least ? ids : undefined;
}

const totalPhrase = (ctx: Context, { as, least }: Effect<"payWithTotal">): string =>
  `${as === "evidence" ? "collect evidence" : "tap creatures with total power"} ${quantity(ctx, least)}`;

export const collectEvidence = {
  effects: {
    payWithTotal: asAction<"payWithTotal">(
      ({ as }) => (as === "evidence" ? "collect evidence" : undefined),
      {
        run: (ctx, node) => {
          const { game, actor: player } = ctx;
          const { among, effect, rule } = TOTALS[node.as];
          const assumed = enough(ctx, node);
          if (!assumed) return NOT_DONE;
          const candidates = everythingThatFits(ctx, among);
          const about = (): string => `how to ${totalPhrase(ctx, node)}`;
          const min = Math.min(1, assumed.length);
          const ids = askEntities(game, {
            purpose: "choose",
            player,
            about,
            candidates,
            min,
            max: candidates.length,
            assumed,
            allows: (picked) => totalOfAll(ctx, node, picked) >= quantity(ctx, node.least),
            rule,
          });
          if (totalOfAll(ctx, node, ids) < quantity(ctx, node.least))
            refuse(
              refusal(`With ${namesOf(game, ids)}, ${nameOf(game, player)} can't ${totalPhrase(ctx, node)}.`, rule),
            );
          remember(ctx, "picked", outcomeOf(ids));
          execute(ctx, effect);
          if (node.as === "teamwork")
            commit(
              game,
              ids.map((object) => ({ kind: "tappedForTeamwork", object })),
            );
          if (node.as === "evidence") game.log?.say(`${nameOf(game, player)} has collected evidence.`, rule);
          return { ...outcomeOf(ids), done: true };
        },
        possible: (ctx, node) => enough(ctx, node) !== undefined,
        phrase: totalPhrase,
      },
      true,
    ),
  },
} satisfies Mechanic;
