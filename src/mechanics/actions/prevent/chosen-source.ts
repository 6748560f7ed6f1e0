import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Frame, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import type { Game } from "../../../engine/game.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isKind, walk } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";

const CHOSEN = "chosen source";

function referredTo({ source, targets, memory }: Frame): Id[] {
  return [source, ...targets.flat(), ...Object.values(memory).flatMap((outcome) => outcome.entities)];
}

/** 609.7a. Spells and the sources of abilities on the stack come first, as the likeliest to be meant. */
function possibleSources(game: Game): ObjectId[] {
  const { effects, delayed } = game.state;
  const onStack = objectsIn(game, "stack")
    .toReversed()
    .flatMap((id) => {
      const { stack } = objectOf(game, id);
      return stack ? [...referredTo(stack.frame), ...stack.parts.flatMap((part) => part.targets.flat())] : [];
    });
  const waiting = effects.filter(({ node }) => node.kind === "replace");
  const all = [
    ...onStack,
    ...permanents(game),
    // Of what is gone, only the source of such an effect can still deal damage.
    ...waiting.map(({ frame }) => frame.source),
    ...delayed.flatMap(({ frame }) => referredTo(frame)),
    ...objectsIn(game, "command"),
  ];
  return [...new Set(all)].filter((id) => isObject(id) && objectOf(game, id).nature !== "ability");
}

/** Has the controller choose the source, if the pattern speaks of one of their choice. */
export function chooseSource(ctx: Context, event: Pattern): void {
  const { game, controller } = ctx;
  const choices = new Set<Filter>();
  walk(event, (record) => isKind<Filter<"chosenSource">>(record, "chosenSource") && choices.add(record.of));
  const [filter] = choices;
  if (!filter) return;
  const fitting = possibleSources(game).filter((id) => fits(ctx, filter, id));
  const isOwn = (id: Id): number => Number(controllerOf(game, id) === controller);
  const candidates = fitting.toSorted((a, b) => isOwn(a) - isOwn(b));
  const chosen = askOne(game, controller, () => `a source of damage for ${nameOf(game, ctx.source)}`, candidates);
  remember(ctx, CHOSEN, outcomeOf(chosen === undefined ? [] : [chosen]));
  if (chosen !== undefined)
    game.log?.say(`${nameOf(game, controller)} chooses ${nameOf(game, chosen)} as the source.`, "609.7a");
}

/** 609.7a: a chosen permanent spell stands also for the permanent that it becomes. */
export function isChosenSource(ctx: Context, id: Id): boolean {
  return recall(ctx, CHOSEN).entities.some((chosen) => {
    const { zone, next } = objectOf(ctx.game, chosen);
    return chosen === id || (zone === "stack" && next === id && objectOf(ctx.game, id).zone === "battlefield");
  });
}
