import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { type Context, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { grant } from "../shared/entering-rules.ts";
import "./ir.ts";

/** 702.165c, 702.165d: the face on which this backup ability is printed, whatever the source has gained or become. */
function printedWith({ game, source, ability }: Context): readonly Ability[] {
  const isThis = (each: Ability): boolean => each.kind === "keyword" && each.abilities.some((part) => part === ability);
  const faces = flatMap([source, ...flat(game.state.zones)], (id) => objectOf(game, id).card?.faces ?? []);
  const copiable = copiableValuesOf(game, source);
  const printing = faces.filter(({ abilities }) => abilities.some(isThis));
  return (printing.find(({ name }) => name === copiable.name) ?? printing[0] ?? copiable).abilities;
}

/** 702.165a */
function backUp(ctx: Context, { creature }: Effect<"backUp">): Outcome {
  const { source } = ctx;
  const abilities = printedWith(ctx);
  const isBackup = (ability: Ability): boolean => ability.kind === "keyword" && ability.keyword === "backup";
  const at = abilities.findIndex(isBackup);
  const below = at < 0 ? [] : abilities.slice(at).filter((ability) => !isBackup(ability));
  const isAnother = selectPermanents(ctx, creature).some((id) => id !== source);
  return isAnother && below.length > 0 ? grant(ctx, creature, below, THIS_TURN) : NOT_DONE;
}

export const backup = { effects: { backUp: { run: backUp, phrase: null } } } satisfies Mechanic;
