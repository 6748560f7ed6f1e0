import type { TriggeredAbility } from "../../ir/ability.ts";
import type { Effect } from "../../ir/effect.ts";
import { kindsIn } from "../../ir/node.ts";
import { amountOf, quantity } from "../characteristics/evaluate/amount.ts";
import { keepChoice } from "../characteristics/evaluate/chosen.ts";
import { named } from "../characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import { choiceText } from "../characteristics/words/nouns.ts";
import type { Context } from "../context.ts";
import { copyContext, DONE, IS_DELAYED, NOT_DONE, outcomeOf, remember } from "../context.ts";
import { askNumber, askOption } from "../decisions/ask.ts";
import { available, choicesAhead } from "../decisions/choose.ts";
import { lasting } from "../events/durations.ts";
import { trigger } from "../events/triggers/detect.ts";
import type { Mechanic } from "../rulebook.ts";
import { isPlayer } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { updateState } from "../state/write.ts";
import { beginEffects } from "./continuous.ts";
import { begin } from "./execute.ts";
import { beginPayment } from "./payment.ts";
import { firstVerb, isPossible, phraseOf } from "./possible.ts";
import { forEach, repeat } from "./rounds.ts";

/** 107.3f */
function chooseX(ctx: Context, { cost, mostX }: Effect<"pay">): number {
  const affordable = ctx.game.rules.procedures.greatestX(0, (x) =>
    ctx.game.rules.procedures.canPay(copyContext(ctx, { x }), cost),
  );
  const max = mostX === undefined ? affordable : Math.min(affordable, quantity(ctx, mostX));
  const about = (): string => `X for ${nameOf(ctx.game, ctx.source)}`;
  return askNumber(ctx.game, { purpose: "x", player: ctx.actor, about, min: 0, max, rule: "107.3f" });
}

export const coreEffects = {
  effects: {
    select: {
      run: (ctx, node) => {
        const ids = named(ctx, node.of);
        if (node.of.kind === "choose" && ids.length > 0) {
          ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} chooses ${namesOf(ctx.game, ids)}.`, "608.2d");
        }
        // Cards that were chosen from among others are no longer "the rest".
        if (ids.length > 0 && kindsIn(node.of).has("choose"))
          remember(ctx, "chosen cards", outcomeOf([...(ctx.memory["chosen cards"]?.entities ?? []), ...ids]));
        // 607.2d: another ability may refer to "the chosen player". What is only carried into a trigger was not chosen.
        const isCarried = node.of.kind === "bind" && node.of.name.startsWith("carried");
        if (ids.length > 0 && !isCarried)
          keepChoice(ctx, node, ids.some(isPlayer) ? "player" : "object", outcomeOf(ids));
        return outcomeOf(ids);
      },
      possible: (ctx, node) => available(ctx, node.of),
      phrase: (ctx, { of }) => `choose ${choiceText(ctx, of)}`,
    },
    define: {
      run: (ctx, node) => {
        const outcome = { ...DONE, amount: amountOf(ctx, node.amount) };
        const byPlayer = ctx.distributed ? { ...ctx.memory[node.name]?.byPlayer, [ctx.actor]: outcome } : undefined;
        remember(ctx, node.name, { ...outcome, byPlayer });
        return outcome;
      },
      phrase: null,
    },
    forEach: { run: forEach, phrase: null },
    repeat: { run: repeat, phrase: null },
    either: {
      run: (ctx, node) => {
        const options = node.options
          .filter((option) => isPossible(ctx, option.effect))
          .map((option) => ({ ...option, label: option.text, leadsTo: () => choicesAhead(ctx, option.effect) }));
        if (options.length === 0) return NOT_DONE;
        const about = (): string => `what to do for ${nameOf(ctx.game, ctx.source)}`;
        return begin(ctx, askOption(ctx.game, { purpose: "word", player: ctx.actor, about, options }).effect);
      },
      possible: (ctx, node) => node.options.some((option) => isPossible(ctx, option.effect)),
      phrase: (ctx, node) =>
        node.options
          .map(({ text, effect }) =>
            firstVerb(effect)?.kind === "continuous" ? `choose ${text}` : phraseOf(ctx, effect),
          )
          .join(" or "),
    },
    pay: {
      run: (ctx, node) => {
        if (node.choosesX) ctx.x = 0;
        if (!ctx.game.rules.procedures.canPay(ctx, node.cost)) return NOT_DONE;
        if (node.choosesX) ctx.x = chooseX(ctx, node);
        return beginPayment(ctx, node.cost);
      },
      possible: (ctx, node) => ctx.game.rules.procedures.canPay(ctx, node.cost),
      phrase: (ctx, node) => ctx.game.rules.procedures.costText(ctx, node.cost),
    },
    continuous: {
      run: (ctx, node) => beginEffects(ctx, node.effects, node.duration),
      phrase: () => "apply its effect",
    },
    delayed: {
      run: (ctx, { ability, duration, once }) => {
        const { game } = ctx;
        const later = copyContext(ctx, { memory: { ...ctx.memory, [IS_DELAYED]: DONE } });
        updateState(game, { delayed: [...game.state.delayed, { ability, once, ...lasting(later, duration) }] });
        game.log?.say(`${nameOf(game, ctx.source)} creates a delayed triggered ability (“${ability.text}”).`, "603.7a");
        return DONE;
      },
      phrase: null,
    },
    reflexive: {
      run: (ctx, { body, text }) => {
        const ability: TriggeredAbility = {
          kind: "triggered",
          event: { kind: "anyOf", of: [] },
          body,
          text,
          rule: "603.12",
        };
        trigger(copyContext(ctx), ability, objectOf(ctx.game, ctx.source).timestamp);
        return DONE;
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
