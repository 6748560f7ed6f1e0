/** The plainest events that fit a trigger condition, for an ability that is said to trigger with no cause told. */

import { isSelf } from "../../engine/characteristics/words/nouns.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import type { Entity } from "../meaning.ts";
import { type Draft, holdersFrom, type Placement, placementOf, startingWith, withSteps } from "./draft.ts";
import { partsOf } from "./plain-cards.ts";
import { place } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

const LAND: Filter = { kind: "type", type: "Land" };
const CREATURE: Filter = { kind: "type", type: "Creature" };

/** What has the ability whose words these are. */
export type Source = Pick<Placement, "entity" | "entry" | "label" | "name" | "player" | "zone">;

/** What the event is to be about, with the player who has it. */
export interface Subject {
  readonly entity: Entity;
  readonly holder: string;
}

/** The Oracle words of an effect by which that player does it. */
function effectFor(event: Pattern): string | undefined {
  switch (event.kind) {
    case "gainsLife":
      return "You gain 1 life.";
    case "losesLife":
      return "You lose 1 life.";
    case "draws":
      return "Draw two cards.";
    case "mills":
      return "Mill a card.";
    case "searches":
      return "Search your library for a card, put that card into your hand, then shuffle.";
    case "creates":
      return "Create a 1/1 colorless Soldier creature token.";
    default:
      return undefined;
  }
}

/** The zone that an object is to leave, and the words of an effect that moves it as the pattern asks. */
function movingFor({ verb, from, to }: Pattern<"moves">): [Zone, string] | undefined {
  if (verb === "discard") return ["hand", "Discard your hand."];
  if (verb === "sacrifice") return ["battlefield", "Target permanent's controller sacrifices it."];
  if (from ? !from.includes("battlefield") : !to?.includes("graveyard")) return undefined;
  return ["battlefield", to && !to.includes("graveyard") ? "Exile target permanent." : "Destroy target permanent."];
}

function* byPlayer(
  stage: Stage,
  draft: Draft,
  source: Source,
  event: Pattern,
  by: string,
  subject?: Subject,
): Generator<Draft> {
  function* having(filter: Filter, zone: Zone): Generator<[Draft, string]> {
    const known = subject ? placementOf(draft, subject.entity) : isSelf(filter) ? source : undefined;
    if (known) return yield* known.zone === zone ? [[draft, known.label] satisfies [Draft, string]] : [];
    if (!subject && filter.kind === "is") return yield [draft, `${source.entry.attachedTo}`];
    const [next] = subject
      ? place(stage, draft, subject.entity, { zone, player: subject.holder })
      : [supplied(stage, draft, filter, 1, zone, by)];
    const own = next && (subject ? placementOf(next, subject.entity) : next.placed.at(-1));
    if (next && own) yield [next, own.label];
  }
  const seated = (next: Draft): Draft =>
    next.steps.length === 0 && next.game.start === undefined ? startingWith(next, by) : next;
  function* playing(filter: Filter): Generator<Draft> {
    for (const [next, label] of subject || isSelf(filter) ? [] : having(filter, "hand")) {
      const isLand = next.placed.at(-1)?.printed.type_line?.includes("Land");
      yield withSteps(seated(next), { [isLand ? "play" : "cast"]: label, by });
    }
  }
  function* doneTo(filter: Filter, zone: Zone, effect: string): Generator<Draft> {
    for (const [next, label] of having(filter, zone))
      yield withSteps(next, { effect, by, ...(zone === "battlefield" ? { targets: [label] } : {}) });
  }
  function* attacking(filter: Filter = CREATURE): Generator<Draft> {
    for (const [next, label] of having(filter, "battlefield")) yield withSteps(seated(next), { attack: [label] });
  }
  const effect = subject ? undefined : effectFor(event);
  const moving = event.kind === "moves" ? movingFor(event) : undefined;
  if (effect) yield withSteps(draft, { effect, by });
  if (event.kind === "casts") yield* playing(event.spell);
  if (event.kind === "playsLand") yield* playing(allOf(LAND, ...partsOf([event.land])));
  if (event.kind === "enters") yield* playing(event.object);
  if (event.kind === "becomesTapped") yield* doneTo(event.object, "battlefield", "Tap target permanent.");
  if (event.kind === "moves" && moving) yield* doneTo(event.object, ...moving);
  if (event.kind === "attacks") yield* attacking(event.object);
  if (event.kind === "countersPut" && !subject)
    yield* doneTo(event.on, "battlefield", "Put a +1/+1 counter on target permanent.");
  if (event.kind === "damage" && event.to && !event.source && !event.combat && !subject)
    yield* doneTo(event.to, "battlefield", "This spell deals 1 damage to any target.");
  if (event.kind === "damage" && event.combat !== false) yield* attacking(event.source);
}

/** Each is only a guess, which the caller checks by playing it. A subject that is to be cast is left to the caller too. */
export function* eventsFitting(
  stage: Stage,
  draft: Draft,
  source: Source,
  event: Pattern,
  subject?: Subject,
): Generator<Draft> {
  if (event.kind === "anyOf") for (const each of event.of) yield* eventsFitting(stage, draft, source, each, subject);
  else if (event.kind === "oneOrMore" || event.kind === "while" || event.kind === "nthThisTurn")
    yield* eventsFitting(stage, draft, source, event.of, subject);
  else {
    const players = holdersFrom(draft, source.player);
    const likeliest = contains(event, ({ kind }) => kind === "opponent") ? players.toReversed() : players;
    for (const by of subject ? [subject.holder] : likeliest) yield* byPlayer(stage, draft, source, event, by, subject);
  }
}
