import { type Context, copyContext, DONE, type Outcome, remember } from "../../engine/context.ts";
import { ask, askNumber, askWord } from "../../engine/decisions.ts";
import { choiceFor, chosenWords, keepChoice, type Slot, WORD_BREAK } from "../../engine/effects/chosen.ts";
import { combined, execute } from "../../engine/effects/execute.ts";
import { holds } from "../../engine/evaluate/amount.ts";
import { fits } from "../../engine/evaluate/fits.ts";
import { listed, nameOf } from "../../engine/explain.ts";
import { forkGame } from "../../engine/game.ts";
import { refusal, refuse } from "../../engine/illegal.ts";
import { flat } from "../../engine/lists.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { isObject } from "../../engine/state/ids.ts";
import { shuffled } from "../../engine/state/random.ts";
import { objectOf } from "../../engine/state/read.ts";
import { reserveObject } from "../../engine/state/write.ts";
import { withSubtypesSet, withTypes } from "../../engine/view/types.ts";
import { characteristicsOf, manaValueOf } from "../../engine/view/view.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { COLORS } from "../../ir/terms.ts";
import { chosenColors } from "./chosen.ts";
import type { WordChoice } from "./ir.ts";

declare module "../../engine/decisions.ts" {
  interface DecisionKinds {
    /** The answer is the name of any card (201.4) that `allows` does not rule out. */
    cardName: { question: { allows: (name: string) => boolean }; answer: string };
  }
}

function announce(ctx: Context, slot: Slot, choice: Outcome, text: string): Outcome {
  const { game } = ctx;
  game.log?.say(`${nameOf(game, ctx.actor)} chooses ${text} for ${nameOf(game, ctx.source)}.`, "608.2d");
  keepChoice(ctx, slot, choice);
  return choice;
}

function chooseWords(ctx: Context, { what, options, count = 1 }: WordChoice): string[] {
  const picked: string[] = [];
  const about = (): string => `${what} for ${nameOf(ctx.game, ctx.source)}`;
  while (picked.length < (count === "one or more" ? options.length : count)) {
    const left = options.filter((option) => !picked.includes(option));
    const mayStop = count === "one or more" && picked.length > 0;
    const word = askWord(ctx.game, ctx.actor, about, mayStop ? ["done", ...left] : left);
    if (word === "done") break;
    picked.push(word);
  }
  return picked;
}

/** A name of a card that is not in the game is taken on trust, since nothing here can have it. */
function chooseName(ctx: Context, filter: Filter): string {
  const { game, actor } = ctx;
  const faces = new Map<string, Characteristics>();
  for (const id of flat(game.state.zones)) {
    for (const face of objectOf(game, id).card?.faces ?? []) faces.set(face.name.toLowerCase(), face);
  }
  const trial = forkGame(game);
  const allows = (name: string): boolean => {
    const base = faces.get(name.toLowerCase());
    if (!base) return true;
    const id = reserveObject(trial, { zone: "outside", nature: "card", owner: actor, card: null, base });
    return fits(copyContext(ctx, { game: trial }), filter, id);
  };
  const about = (): string => `a card name for ${nameOf(game, ctx.source)}`;
  const assumed = [...faces.values()].find(({ name }) => allows(name))?.name ?? "a card that is not in the game";
  const name = ask<"cardName">(
    game,
    { kind: "cardName", player: actor, about, allows, assumed, forced: false },
    String,
  );
  if (!allows(name)) refuse(refusal(`${name} is not a name that ${nameOf(game, actor)} may choose here.`, "201.4a"));
  return faces.get(name.toLowerCase())?.name ?? name;
}

function wordsFor(ctx: Context, slot: Slot, made: Condition | undefined): readonly string[] {
  return !made || holds(ctx, made) ? chosenWords(ctx, slot) : [];
}

export const choices = {
  effects: {
    chooseWord: {
      run: (ctx, { choice }) => {
        const picked = chooseWords(ctx, choice);
        return announce(ctx, choice.slot, { ...DONE, word: picked.join(WORD_BREAK) }, listed(picked));
      },
      phrase: (_ctx, { choice }) => `choose ${choice.what}`,
    },
    forEachWord: {
      run: (ctx, { choice, effect }) =>
        combined(
          choice.options.map((word) => {
            remember(ctx, `chosen ${choice.slot}`, { ...DONE, word });
            return execute(ctx, effect);
          }),
        ),
    },
    chooseName: {
      run: (ctx, node) => {
        const word = chooseName(ctx, node.of);
        return announce(ctx, "name", { ...DONE, word }, `the name ${word}`);
      },
      phrase: () => "choose a card name",
    },
    chooseNumber: {
      run: (ctx, { min, max, atRandom }) => {
        if (atRandom && max !== "any") {
          const [amount = min] = shuffled(
            ctx.game.state,
            Array.from({ length: max - min + 1 }, (_, at) => min + at),
          );
          return announce(ctx, "number", { ...DONE, amount }, `the number ${amount} at random`);
        }
        const about = (): string => `a number for ${nameOf(ctx.game, ctx.source)}`;
        const most = max === "any" ? Infinity : max;
        const amount = askNumber(ctx.game, { purpose: "number", player: ctx.actor, about, min, max: most });
        return announce(ctx, "number", { ...DONE, amount }, `the number ${amount}`);
      },
      phrase: () => "choose a number",
    },
  },
  filters: {
    chosen: (outer, { slot, made, byAnyone }, id) => {
      const ctx = byAnyone ? copyContext(outer, { distributed: false }) : outer;
      const { name, colors, types, subtypes } = characteristicsOf(ctx.game, id);
      const words = wordsFor(ctx, slot, made);
      if (slot === "color") return words.length > 0 && chosenColors(ctx).some((color) => colors.includes(color));
      const own: readonly string[] = slot === "name" ? name.split(" // ") : [...types, ...subtypes];
      return words.some((word) => own.includes(word));
    },
    chosenParity: (ctx, _node, id) =>
      isObject(id) && chosenWords(ctx, "option").includes(manaValueOf(ctx.game, id) % 2 === 0 ? "even" : "odd"),
  },
  conditions: {
    choseNumber: (ctx) => choiceFor(ctx, "number") !== undefined,
    chose: (ctx, { option }) => chosenWords(ctx, "option").includes(option),
  },
  selectors: { chosen: (ctx, { slot }) => choiceFor(ctx, slot)?.entities ?? [] },
  amounts: { chosenNumber: (ctx) => choiceFor(ctx, "number")?.amount ?? 0 },
  modifications: {
    becomeChosenColor: {
      layer: "5",
      apply: (ctx, { adds, made }, old) => {
        if (wordsFor(ctx, "color", made).length === 0) return old;
        const colors = [...chosenColors(ctx), ...(adds ? old.colors : [])];
        return { ...old, colors: COLORS.filter((color) => colors.includes(color)) };
      },
      phrase: (ctx, { adds }) => `is ${adds ? "also " : ""}${listed(chosenWords(ctx, "color"))}`,
    },
    becomeChosenType: {
      layer: "4",
      removesAbilities: true,
      apply: (ctx, { adds, made }, old) => {
        const subtypes = wordsFor(ctx, "type", made);
        return adds ? withTypes(old, { subtypes }) : withSubtypesSet(old, subtypes);
      },
      phrase: (ctx, { adds }) => `${adds ? "also " : ""}has the subtype ${listed(chosenWords(ctx, "type"))}`,
    },
  },
} satisfies Mechanic;
