/** The plainest events that fit a trigger condition, for an ability that is said to trigger with no cause told. */
import { isSelf } from "../../engine/characteristics/words/nouns.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { type Draft, holdersFrom, type Placement, startingWith, withSteps } from "./draft.ts";
import { partsOf } from "./plain-cards.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

const LAND: Filter = { kind: "type", type: "Land" };

/** The Oracle words of an effect by which that player does it. */
function effectFor(event: Pattern): string | undefined {
  if (event.kind === "gainsLife") return "You gain 1 life.";
  if (event.kind === "losesLife") return "You lose 1 life.";
  return event.kind === "draws" ? "Draw a card." : undefined;
}

function* byPlayer(stage: Stage, draft: Draft, source: Placement, event: Pattern, by: string): Generator<Draft> {
  const having = (filter: Filter, zone: Zone): [Draft, string] => {
    const next = isSelf(filter) ? draft : supplied(stage, draft, filter, 1, zone, by);
    return [next, (next === draft ? source : (next.placed.at(-1) ?? source)).label];
  };
  const playing = (filter: Filter): Draft => {
    const [next, label] = having(filter, "hand");
    const isLand = next.placed.at(-1)?.printed.type_line?.includes("Land");
    const seated = next.steps.length === 0 && next.game.start === undefined ? startingWith(next, by) : next;
    return withSteps(seated, { [isLand ? "play" : "cast"]: label, by });
  };
  const effect = effectFor(event);
  if (effect) yield withSteps(draft, { effect, by });
  if (event.kind === "casts" && !isSelf(event.spell)) yield playing(event.spell);
  if (event.kind === "playsLand") yield playing({ kind: "and", of: [LAND, ...partsOf([event.land])] });
  if (event.kind === "enters" && !isSelf(event.object)) yield playing(event.object);
  if (event.kind === "becomesTapped" || (event.kind === "moves" && event.from?.includes("battlefield"))) {
    const [next, label] = having(event.object, "battlefield");
    const text =
      event.kind === "becomesTapped"
        ? "Tap target permanent."
        : event.verb === "sacrifice"
          ? "Target permanent's controller sacrifices it."
          : "Destroy target permanent.";
    yield withSteps(next, { effect: text, targets: [label], by });
  }
}

/** Each is only a guess, which the caller checks by playing it. */
export function* eventsFitting(stage: Stage, draft: Draft, source: Placement, event: Pattern): Generator<Draft> {
  if (event.kind === "anyOf") for (const each of event.of) yield* eventsFitting(stage, draft, source, each);
  else if (event.kind === "oneOrMore" || event.kind === "while" || event.kind === "nthThisTurn")
    yield* eventsFitting(stage, draft, source, event.of);
  else {
    const players = holdersFrom(draft, source.player);
    for (const by of contains(event, ({ kind }) => kind === "opponent") ? players.toReversed() : players)
      yield* byPlayer(stage, draft, source, event, by);
  }
}
