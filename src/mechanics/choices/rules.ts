import { holds } from "../../engine/characteristics/evaluate/amount.ts";
import { choiceFor, chosenWords, keepChoice, type Slot } from "../../engine/characteristics/evaluate/chosen.ts";
import { withSubtypesSet, withTypes } from "../../engine/characteristics/layers/types.ts";
import { characteristicsOf, controllerOf, manaValueOf } from "../../engine/characteristics/view.ts";
import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import { fact } from "../../engine/characteristics/words/wording.ts";
import { type Context, copyContext, DONE, NOT_DONE, type Outcome } from "../../engine/context.ts";
import { askNumber, askWord } from "../../engine/decisions/ask.ts";
import { numberByChance } from "../../engine/decisions/chance.ts";
import { inRounds } from "../../engine/effects/rounds.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import { isObject } from "../../engine/state/ids.ts";
import { shuffled } from "../../engine/state/random.ts";
import { objectOf } from "../../engine/state/read.ts";
import { markObject } from "../../engine/state/write.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Effect } from "../../ir/effect.ts";
import { newSubtypesOf } from "../../ir/subtypes.ts";
import { COLORS } from "../../ir/terms.ts";
import { chosenColors } from "./chosen.ts";
import type { WordChoice } from "./ir.ts";
import { cardNamesOf, chooseName } from "./names.ts";

declare module "../../engine/state/object.ts" {
  interface ObjectMarks {
    namesChosen: readonly string[];
  }
}

function announce(ctx: Context, node: Effect, slot: Slot, choice: Outcome, text: string): Outcome {
  const { game } = ctx;
  game.log?.say(`${nameOf(game, ctx.actor)} chooses ${text} for ${nameOf(game, ctx.source)}.`, "608.2d");
  keepChoice(ctx, node, slot, choice);
  return choice;
}

function optionsOf({ game }: Context, { options, newSubtypes }: WordChoice): readonly string[] {
  if (!newSubtypes) return options;
  const { of, but } = newSubtypes;
  return [...options, ...newSubtypesOf(of, game.newSubtypes).filter((subtype) => !but.includes(subtype))];
}

function chooseWords(ctx: Context, choice: WordChoice): string[] {
  const { what, count = 1 } = choice;
  const options = optionsOf(ctx, choice);
  if (choice.atRandom) {
    const [drawn = 1] = shuffled(
      ctx.game.state,
      options.map((_option, at) => at + 1),
    );
    const place = numberByChance(
      ctx.game,
      ctx.actor,
      () => `the place of the random choice among ${listed(options)}`,
      [1, options.length],
      drawn,
    );
    return options.slice(place - 1, place);
  }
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

function wordsFor(ctx: Context, slot: Slot, made: Condition | undefined): readonly string[] {
  return !made || holds(ctx, made) ? chosenWords(ctx, slot) : [];
}

export const choices = {
  effects: {
    chooseWord: {
      run: (ctx, node) => {
        const { choice } = node;
        const picked = chooseWords(ctx, choice);
        return announce(ctx, node, choice.slot, { ...DONE, words: picked }, listed(picked));
      },
      phrase: (_ctx, { choice }) => `choose ${choice.what}`,
    },
    forEachWord: {
      run: (ctx, { choice, effect }) =>
        inRounds(
          ctx,
          effect,
          optionsOf(ctx, choice).map((word) => ({ [`chosen ${choice.slot}`]: { ...DONE, words: [word] } })),
        ),
      phrase: null,
    },
    chooseName: {
      run: (ctx, node) => {
        const word = chooseName(ctx, node.of);
        if (word === undefined) {
          ctx.game.log?.didNot(`There is no name that ${nameOf(ctx.game, ctx.actor)} can choose.`, "609.3");
          return NOT_DONE;
        }
        const { presence, marks } = objectOf(ctx.game, ctx.source);
        if (presence !== "gone")
          markObject(ctx.game, ctx.source, { namesChosen: [...(marks.namesChosen ?? []), word] });

        return announce(ctx, node, "name", { ...DONE, words: [word] }, `the name ${word}`);
      },
      phrase: () => "choose a card name",
    },
    chooseNumber: {
      run: (ctx, node) => {
        const { min, max, atRandom } = node;
        if (atRandom && max !== "any") {
          const [drawn = min] = shuffled(
            ctx.game.state,
            Array.from({ length: max - min + 1 }, (_, at) => min + at),
          );
          const about = (): string => `${nameOf(ctx.game, ctx.actor)}'s random number`;
          const amount = numberByChance(ctx.game, ctx.actor, about, [min, max], drawn);
          return announce(ctx, node, "number", { ...DONE, amount }, `the number ${amount} at random`);
        }
        const about = (): string => `a number for ${nameOf(ctx.game, ctx.source)}`;
        const most = max === "any" ? Infinity : max;
        const amount = askNumber(ctx.game, { purpose: "number", player: ctx.actor, about, min, max: most });
        return announce(ctx, node, "number", { ...DONE, amount }, `the number ${amount}`);
      },
      phrase: () => "choose a number",
    },
  },
  filters: {
    chosen: {
      reads: ["source", "marks", "colors", "types", "name"],
      isLocal: true,
      test: (outer, { slot, made, byAnyone }, id) => {
        const ctx = byAnyone ? copyContext(outer, { distributed: false }) : outer;
        const looks = characteristicsOf(ctx.game, id);
        const { colors, types, subtypes } = looks;
        const words = wordsFor(ctx, slot, made);
        if (slot === "color") return words.length > 0 && chosenColors(ctx).some((color) => colors.includes(color));
        const own: readonly string[] = slot === "name" ? cardNamesOf(looks) : [...types, ...subtypes];
        return words.some((word) => own.includes(word));
      },
      words: (_ctx, { slot }) => ["is", `of the chosen ${slot}`],
    },
    everNamed: {
      reads: ["source", "marks", "name"],
      test: (ctx, _node, id) => {
        const names = [
          ...(objectOf(ctx.game, ctx.source).marks.namesChosen ?? []),
          ...wordsFor(ctx, "name", undefined),
        ];
        return cardNamesOf(characteristicsOf(ctx.game, id)).some((name) => names.includes(name));
      },
      words: () => ["has", "one of the chosen names"],
    },
    onlyControllersColor: {
      reads: ["anything"],
      test: (ctx, _node, id) => {
        const [only, another] = characteristicsOf(ctx.game, id).colors;
        const theirs = copyContext(ctx, { distributed: true, actor: controllerOf(ctx.game, id) });
        return only !== undefined && !another && chosenColors(theirs).includes(only);
      },
      words: () => ["is", "of only the colour that its controller chose"],
    },
    chosenParity: {
      reads: ["source", "marks", "mana cost"],
      test: (ctx, _node, id) =>
        isObject(id) && chosenWords(ctx, "option").includes(manaValueOf(ctx.game, id) % 2 === 0 ? "even" : "odd"),
      words: () => ["has", "a mana value of the chosen quality"],
    },
  },
  conditions: {
    choseNumber: {
      reads: ["source", "marks"],
      holds: (ctx) => choiceFor(ctx, "number") !== undefined,
      words: (ctx, node) => fact(`${holds(ctx, node) ? "a" : "no"} number was chosen`, "607.5a"),
    },
    chose: {
      reads: ["source", "marks"],
      holds: (ctx, { option }) => chosenWords(ctx, "option").includes(option),
      words: (ctx) => fact(`the choice was ${listed(chosenWords(ctx, "option"))}`),
    },
  },
  selectors: {
    chosen: {
      reads: ["source", "marks"],
      isLocal: true,
      select: (ctx, { slot }) => choiceFor(ctx, slot)?.entities ?? [],
    },
  },
  amounts: {
    chosenNumber: {
      reads: ["source", "marks"],
      value: (ctx) => choiceFor(ctx, "number")?.amount ?? 0,
      words: () => fact("the chosen number"),
    },
  },
  measures: {
    chosenColors: {
      reads: ["source", "marks", "colors"],
      value: (ctx, _node, id) =>
        chosenColors(ctx).filter((color) => characteristicsOf(ctx.game, id).colors.includes(color)).length,
      words: (_node, value) => `${value} of the chosen colors`,
    },
  },
  modifications: {
    takeChosenName: {
      reads: ["source", "marks"],
      changes: ["name"],
      layer: "3",
      apply: (ctx, _node, old) => ({ ...old, name: chosenWords(ctx, "name")[0] ?? old.name }),
      phrase: (ctx) => `is named ${listed(chosenWords(ctx, "name"))}`,
    },
    becomeChosenColor: {
      reads: ["source", "marks"],
      changes: ["colors"],
      layer: "5",
      apply: (ctx, { adds, made }, old) => {
        if (wordsFor(ctx, "color", made).length === 0) return old;
        const colors = [...chosenColors(ctx), ...(adds ? old.colors : [])];
        return { ...old, colors: COLORS.filter((color) => colors.includes(color)) };
      },
      phrase: (ctx, { adds }) => `is ${adds ? "also " : ""}${listed(chosenWords(ctx, "color"))}`,
    },
    becomeChosenType: {
      reads: ["source", "marks"],
      changes: ["types", "abilities", "power and toughness"],
      layer: "4",

      apply: (ctx, { adds, made }, old) => {
        const subtypes = wordsFor(ctx, "type", made);
        return adds ? withTypes(ctx.game, old, { subtypes }) : withSubtypesSet(ctx.game, old, subtypes);
      },
      phrase: (ctx, { adds }) => `${adds ? "also " : ""}has the subtype ${listed(chosenWords(ctx, "type"))}`,
    },
  },
} satisfies Mechanic;
