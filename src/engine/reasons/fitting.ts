/** Objects that fit a description, or are passed over, where a look at the card would suggest otherwise. */
import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { filterFact } from "../characteristics/words/facts.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { clausesOf } from "../characteristics/words/nouns.ts";
import { sayOnce } from "../characteristics/words/say.ts";
import { type Fact, fact } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { type Id, isObject } from "../state/ids.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { asPrinted, filterMiss } from "./misses.ts";
import { MOST_EXAMINED } from "./near-misses.ts";

function tell({ game, source }: Context, { text, rules }: Fact): void {
  sayOnce(game, fact(`${nameOf(game, source)} sees that ${text}`, ...rules));
}

/** Call for one that fits. It may do so by a rule about mana values, or only because of continuous effects. */
export function explainFit(ctx: Context, filter: Filter, id: Id): void {
  for (const clause of isObject(id) ? clausesOf(filter) : []) {
    const isManaValue = clause.kind === "measures" && clause.measure.kind === "manaValue";
    const isByEffects = clause.kind !== "controlledBy" && !asPrinted(ctx.game, () => fits(ctx, clause, id));
    const found = isManaValue || isByEffects ? filterFact(ctx, clause, id) : undefined;
    if (found && isByEffects) tell(ctx, fact(`${found.text} now, whatever is printed on it`, "613.1", ...found.rules));
    else if (found && found.rules[0] !== "202.3") tell(ctx, found);
  }
}

/** Call as an instruction acts on everything of a description, with the objects that fit. */
export function explainEach(ctx: Context, selector: Selector, ids: readonly Id[]): void {
  const { game } = ctx;
  const described = selector.kind === "bind" ? selector.of : selector;
  if (described.kind !== "each" || ctx.stackObject === null) return;
  const { filter } = described;
  for (const id of objectsIn(game, "battlefield").slice(0, MOST_EXAMINED * 4)) {
    if (ids.includes(id)) explainFit(ctx, filter, id);
    else if (objectOf(game, id).phasedOut) {
      if (fits(ctx, filter, id)) tell(ctx, fact(`${nameOf(game, id)} is phased out, and so is not there`, "702.26b"));
    } else {
      const miss = filterMiss([{ ctx, filter, id }]);
      const why = miss?.isByEffects && miss.fact("present");
      if (why) tell(ctx, fact(`${why.text} now, whatever is printed on it`, "613.1", ...why.rules));
    }
  }
}
