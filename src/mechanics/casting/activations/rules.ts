import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { amountOf } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { isDescribed } from "../../../engine/costs/described-abilities.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import { flat } from "../../../engine/lists.ts";
import { paymentsFor } from "../../../engine/mana/ability-payments.ts";
import type { ManaUnit } from "../../../engine/mana/pool.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { targetsOf } from "../../../engine/stack/announce.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { ActivatedAbility } from "../../../ir/ability.ts";
import type { AmountNode } from "../../../ir/amount.ts";
import { isKind, walk } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { memoized } from "../../../text/memoized.ts";
import "./ir.ts";

type Fixed = Selector<"asActivated"> | AmountNode<"amountAsActivated">;

const fixedIn = memoized((ability: ActivatedAbility): readonly Fixed[] => {
  const found: Fixed[] = [];
  walk(ability.body, (node) => {
    if (isKind<Fixed>(node, "asActivated") || isKind<Fixed>(node, "amountAsActivated")) found.push(node);
  });
  return found;
});

/** Before the ability is activated, it is what the words would come to now. */
function outcomeFor(ctx: Context, node: Fixed): Outcome {
  return (
    ctx.memory[JSON.stringify(node)] ??
    (node.kind === "asActivated" ? outcomeOf(inspect(ctx, node.of)) : outcomeOf([], amountOf(ctx, node.of)))
  );
}

/** The mana that paid for the latest activation: what was spent for that ability since it was activated before. */
function manaForLatestActivation({ state }: Game): ManaUnit[] {
  const units: ManaUnit[] = [];
  let latest: GameEvent<"activate"> | undefined;
  for (let moment = state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) {
      if (event.kind === "activate" && event.source === latest?.source && event.ability === latest.ability)
        return units;
      if (event.kind === "activate") latest ??= event;
      if (event.kind !== "spendMana") continue;
      const { purpose } = event.owed;
      if (purpose.for === "activate" && purpose.object === latest?.source && purpose.ability === latest.ability)
        units.push(...event.units);
    }
  }
  return units;
}

export const activations = {
  conditions: {
    justActivatedWith: {
      reads: ["anything"],
      holds: (ctx, { source }) =>
        manaForLatestActivation(ctx.game).some((unit) => unit.source !== null && fits(ctx, source, unit.source)),
      words: () => fact("it depends on where the mana for that ability came from"),
    },
  },
  selectors: {
    thisAbility: { reads: ["anything"], select: ({ stackObject }) => (stackObject === null ? [] : [stackObject]) },
    ownTargets: { reads: ["anything"], select: ({ targets }) => [...new Set(flat(targets))] },
    asActivated: { reads: ["anything"], select: (ctx, node) => outcomeFor(ctx, node).entities },
  },
  amounts: {
    amountAsActivated: {
      reads: ["anything"],
      value: (ctx, node) => outcomeFor(ctx, node).amount,
      words: () => fact("the number as the ability was activated"),
    },
    timesActivated: {
      reads: ["anything"],
      value: ({ game, source, ability }) =>
        eventsThisTurn(game.state.history, "activate").filter(
          (event) => event.source === source && event.ability === ability,
        ).length,
      words: () => fact("the number of times that this ability has been activated this turn"),
    },
  },
  measures: {
    paidToActivate: {
      reads: ["anything"],
      value: ({ game }, { what }, id) => (isObject(id) ? (paymentsFor(game, id)[what] ?? 0) : null),
      words: ({ what }, value) => `${value} ${what} paid for it`,
    },
  },
  filters: {
    hasActivated: {
      reads: ["anything"],
      test: (ctx, { ability, several }, id) =>
        isObject(id) &&
        abilitiesOf(ctx.game, id).activated.filter((each) => isDescribed(ctx, ability, id, each)).length >
          (several ? 1 : 0),
      words: () => ["has", "such an activated ability"],
    },
    activatedAs: {
      reads: ["anything"],
      test: (ctx, { ability }, id) => {
        const stack = isObject(id) ? objectOf(ctx.game, id).stack : null;
        return (
          stack?.ability?.kind === "activated" &&
          isDescribed(ctx, ability, stack.frame.source, stack.ability, targetsOf(stack.parts))
        );
      },
      words: () => ["is", "such an activated ability"],
    },
  },
  hooks: {
    abilityProposed: (ctx, ability) => {
      for (const node of fixedIn(ability)) remember(ctx, JSON.stringify(node), outcomeFor(ctx, node));
    },
  },
} satisfies Mechanic;
