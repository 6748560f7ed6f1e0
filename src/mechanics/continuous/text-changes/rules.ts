import { inspect, selectObjects, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { layerSteps } from "../../../engine/characteristics/layers/foresee.ts";
import { copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { NOT_DONE, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import type { Game } from "../../../engine/game.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { spellBodies } from "../../../engine/stack/objects.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import { modify, recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Instructions } from "../../../ir/instructions.ts";
import { withEachForTarget } from "../../../ir/overload.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES, CREATURE_TYPES, newSubtypesOf } from "../../../ir/subtypes.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import type { WordSort } from "./ir.ts";

const CHANGED = "object whose text changes";

function wordsOfSort(game: Game, sort: WordSort): readonly string[] {
  if (sort === "color word") return Object.values(COLOR_NAMES);
  return sort === "basic land type"
    ? [...BASIC_LAND_TYPES.keys()]
    : [...CREATURE_TYPES, ...newSubtypesOf("Creature", game.newSubtypes)];
}

function chooseChange({ game, actor, source }: Context, node: Effect<"changeText">): Modification<"replaceWord"> {
  const sorts = node.sorts.map((sort) => wordsOfSort(game, sort));
  const old = flat(sorts).filter((word) => word !== node.to);
  const from = askWord(game, actor, () => `the word that ${nameOf(game, source)} replaces`, old);
  const others = (sorts.find((words) => words.includes(from)) ?? []).filter(
    (word) => word !== from && word !== node.barred,
  );
  return {
    kind: "replaceWord",
    from,
    to: node.to ?? askWord(game, actor, () => `the word to put in the place of ${from}`, others),
  };
}

/** Each set of instructions that could have been announced for a spell, as its text is now. */
function instructionsOf(game: Game, spell: ObjectId): Instructions[] {
  return flatMap(spellBodies(game, spell), (body): readonly Instructions[] =>
    "modes" in body ? body.modes : [body, withEachForTarget(body)],
  );
}

/** A spell follows its text as it is when it resolves, with the modes and targets that were announced. */
function rewordSpell(game: Game, spell: ObjectId, before: readonly Instructions[]): void {
  const { stack, cast } = objectOf(game, spell);
  const [old, now] = [before.map((each) => JSON.stringify(each)), instructionsOf(game, spell)];
  const parts = stack?.parts.map((part) => {
    const instructions = now[old.indexOf(JSON.stringify(part.instructions))];
    if (instructions) return { ...part, instructions, printed: part.printed ?? part.instructions };
    // What a way of casting adds is no text of the spell.
    if (cast?.manner?.word) return part;
    throw new LimitReached(`A change to the text that was spliced onto ${nameOf(game, spell)} is not supported.`);
  });
  if (stack && parts) updateObject(game, spell, { stack: { ...stack, parts } });
}

/** 612.5, 701.12a: each gets the text that the other has now, after copy effects and changes of text. */
function exchangeTextBoxes(ctx: Context, { of, duration }: Effect<"exchangeTextBoxes">): Outcome {
  const { game } = ctx;
  const ids = selectPermanents(ctx, of);
  if (ids.length !== 2) {
    game.log?.didNot("There are not two text boxes to exchange, so nothing happens.", "701.12a");
    return NOT_DONE;
  }
  const texts = ids.map(
    (id) => layerSteps(game, id).findLast(({ layer }) => layer === "3")?.result ?? copiableValuesOf(game, id),
  );
  const nodes = ids.map((id, at): Static => {
    const name = `${CHANGED} ${at}`;
    remember(ctx, name, outcomeOf([id]));
    const abilities = texts[1 - at]?.abilities ?? [];
    return { kind: "modify", affected: recalling(name), changes: [{ kind: "takeTextBox", abilities }] };
  });
  return beginEffects(ctx, nodes, duration);
}

export const textChanges = {
  effects: {
    exchangeTextBoxes: { run: exchangeTextBoxes, phrase: () => "exchange text boxes" },
    changeText: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectObjects(ctx, node.of);
        if (ids.length === 0) return NOT_DONE;
        const change = chooseChange(ctx, node);
        const spells = ids.filter((id) => isIn(game, id, "stack")).map((id) => [id, instructionsOf(game, id)] as const);
        remember(ctx, CHANGED, outcomeOf(ids));
        const outcome = beginEffects(ctx, modify(recalling(CHANGED), change), node.duration);
        for (const [spell, before] of spells) rewordSpell(game, spell, before);
        return outcome;
      },
      phrase: () => "change its text",
    },
  },
  modifications: {
    takeTextBox: {
      reads: [],
      changes: ["characteristics"],
      layer: "3",
      holdsText: true,
      apply: (_ctx, { abilities }, old) => ({ ...old, abilities }),
      phrase: (_ctx, { abilities }) => (abilities.length > 0 ? "has the other's rules text" : "has no rules text"),
    },
    takeFullText: {
      reads: ["anything"],
      changes: ["characteristics"],
      layer: "3",
      holdsText: true,
      apply: (ctx, { of, plus }, old) => {
        const [card] = inspect(ctx, of).filter(isObject);
        const text = card === undefined ? undefined : objectOf(ctx.game, card).base;
        return text ? { ...text, abilities: [...text.abilities, ...plus.abilities] } : old;
      },
      phrase: (ctx, { of }) => `has the full text of ${namesOf(ctx.game, inspect(ctx, of))}`,
    },
    replaceWord: {
      reads: [],
      changes: ["types", "abilities"],
      layer: "3",
      apply: ({ game }, { from, to }, old) => {
        const abilities = game.rules.replaceWord(old.abilities, from, to);
        if (!abilities) throw new LimitReached(`The text of ${old.name} with "${to}" for "${from}" is not understood.`);
        return {
          ...old,
          abilities,
          subtypes: [...new Set(old.subtypes.map((subtype) => (subtype === from ? to : subtype)))],
        };
      },
      phrase: (_ctx, { from, to }) => `says “${to}” wherever it said “${from}”`,
    },
  },
} satisfies Mechanic;
