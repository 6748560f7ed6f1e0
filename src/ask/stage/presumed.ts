/** What a question takes to be there although its story does not tell of it. Each is kept only if the story still plays. */

import { allOf, type Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { actorOf, type Clause, type Entity, entitiesOf, type Referent, things } from "../meaning.ts";
import { denotes } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { isKnownAs } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { IS } from "../verbs/core.ts";
import { LEAVE } from "../verbs/zones.ts";
import { hasPrinted } from "./card-facts.ts";
import { traitsOf } from "./described.ts";
import { type Draft, placementOf, unnamed, WHOLE_GAME } from "./draft.ts";
import { partsOf } from "./plain-cards.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

const LAND: Filter = { kind: "type", type: "Land" };

/** As many are supplied where it is asked how many can be. */
export const PLENTY = 4;

function isEverIn({ final: game, names, draft }: Trace, entity: Entity, zone: Zone): boolean {
  return game.state.objects.some(
    (each) => each.zone === zone && denotes({ game, names, draft }, things(entity), each.id),
  );
}

function forEach(
  stage: Stage,
  draft: Draft,
  players: readonly string[],
  supply: (sofar: Draft, player: string) => Draft,
): Draft {
  const known = stage.failures.length;
  const [stocked = draft] = stage.check(players.reduce(supply, draft));
  stage.failures.splice(known);
  return stocked;
}

/** "How big are the lands?" and "do the creatures come back?" take it that there are some. */
export function withWhatIsAskedOf(stage: Stage, draft: Draft, clause: Clause<Referent>, isMost = false): Draft {
  const { object, verb } = clause;
  const role = verb.roles.object;
  const [entity, second] = object?.kind === "things" ? entitiesOf(object) : [];
  if (!entity || second || entity.card || entity.count !== undefined || placementOf(draft, entity)) return draft;
  const zone = clause.from ?? (isState(verb) && role?.wants === "permanent" ? "battlefield" : role?.zones?.[0]);
  const kinds = partsOf(entity.qualities).map(({ kind }) => kind);
  const isPlain =
    kinds.some((kind) => kind === "type" || kind === "subtype") &&
    !kinds.includes("token") &&
    traitsOf(allOf(...entity.qualities)).length === kinds.filter((kind) => kind !== "card").length;
  // What a plain creature is like, its size above all, would be our own invention.
  const isInvented = verb === IS && !clause.qualities && isKnownAs(entity, { kind: "type", type: "Creature" });
  const isCounted = object?.kind === "things" && object.wanted !== undefined;
  const isSuppliable =
    isPlain &&
    isCounted === isMost &&
    !isInvented &&
    (entity.isGiven || isMost) &&
    !role?.introduces &&
    entity.relatives.length === 0;
  const trace = isSuppliable && (zone === "battlefield" || zone === "graveyard") ? stage.trace(draft) : undefined;
  if (
    !trace ||
    !zone ||
    (!isMost && (role?.zones ?? [zone]).some((each) => each !== "library" && isEverIn(trace, entity, each)))
  )
    return draft;
  const own = entity.whose ?? (role?.holder === undefined ? actorOf(clause) : undefined);
  const lacking = (own === undefined ? draft.players : [own]).filter(
    (whose) => !isEverIn(trace, { ...entity, whose }, zone),
  );
  return lacking.length === 0
    ? draft
    : forEach(stage, draft, lacking, (sofar, player) =>
        supplied(stage, sofar, allOf(...entity.qualities), isMost ? PLENTY : 1, zone, player),
      );
}

/** "How many tokens do they get from Garrison Cat?" takes it that they get some, where nothing has been told to happen. */
export function withItsOccasion(stage: Stage, draft: Draft, clause: Clause<Referent>): Draft {
  const { verb, doer, object, other, word, means, times = [] } = clause;
  const [source, second] = entitiesOf(means ?? doer);
  if (!source?.card || second || isState(verb) || verb.stacks || draft.steps.length > 0 || times.length > 0)
    return draft;
  const isGiven = (referent: Referent | undefined): boolean => entitiesOf(referent).every((each) => each.isGiven);
  const happens = {
    verb,
    doer,
    means,
    word,
    object: isGiven(object) && object?.kind === "things" ? undefined : object,
    other,
  };
  const known = stage.failures.length;
  const [told = draft] = stage.tell(draft, happens);
  stage.failures.splice(known);
  return told;
}

/** Mana comes from no source in our games, but players have lands, which shows where they are all swept away. */
export function withLandsSwept(stage: Stage, draft: Draft): Draft {
  const trace = stage.trace(draft);
  const sweeps = draft.placed.some(({ entity }) => mayRemoveLands(entity));
  if (!trace || !sweeps || isEverIn(trace, { ...unnamed(draft), qualities: [LAND] }, "battlefield")) return draft;
  const stocked = forEach(stage, draft, draft.players, (sofar, player) =>
    supplied(stage, sofar, LAND, 1, "battlefield", player),
  );
  const lands = things(...stocked.placed.slice(draft.placed.length).map(({ entity }) => entity));
  const then = stocked === draft ? undefined : stage.trace(stocked);
  const isSwept =
    then?.forks.length === trace.forks.length &&
    eventMatches(then, { verb: LEAVE, object: lands }, WHOLE_GAME).length > 0;
  return isSwept ? stocked : draft;
}

const mayRemoveLands = ({ card }: Entity): boolean => hasPrinted(card, "destroy", "sacrifice", "exile", "move");
