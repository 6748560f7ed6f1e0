/** Uses a card on one thing, and sees what comes of it. */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { traceLayers } from "../../engine/characteristics/layers/foresee.ts";
import { contextFor } from "../../engine/context.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn } from "../../engine/state/read.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Reason } from "../../scenario/result.ts";
import { everDenoted, findingFrom } from "../answer/facts.ts";
import type { Finding } from "../answer/finding.ts";
import { whyNotOnStack } from "../answer/responses.ts";
import type { Entity } from "../meaning.ts";
import { player, things } from "../meaning.ts";
import { denoted, hasQualities, isEntity } from "../play/denote.ts";
import type { Match } from "../play/match.ts";
import { eventMatches, isTrue, stateMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { withSpellCast } from "../stage/actions.ts";
import type { Draft } from "../stage/draft.ts";
import { assuming, placementOf, startingWith, withEntry } from "../stage/draft.ts";
import { partsOf } from "../stage/plain-cards.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { TARGET } from "../verbs/core.ts";
import { COUNTER } from "../verbs/countering.ts";
import { DIE } from "../verbs/dying.ts";
import { DAMAGE, PUT_COUNTERS } from "../verbs/life.ts";
import { FIND } from "../verbs/searching.ts";
import { IS_IN } from "../verbs/states.ts";
import { MOVE } from "../verbs/zones.ts";
import type { Held } from "./deeds.ts";
import { cardFor, doing, firstTold, onlyAimed, standing } from "./deeds.ts";
import { aimsOf, guardsGraveyards, hasKind } from "./traits.ts";
import type { Use } from "./uses.ts";

const MOST_PLAYINGS = 40;
const LARGE_X = 16;
export interface Tried {
  readonly entity: Entity;
  readonly trace: Trace;
  /** What was done to it, if anything. */
  readonly finding?: Finding;
  /** Why it could not be aimed at it. */
  readonly refusal?: readonly Reason[];
}

/** It is where the card looks for it: on the stack as a spell, in combat, or just in that zone. */
function withSample(
  stage: Stage,
  draft: Draft,
  { entity, holder }: Held,
  { zone, filter }: Use,
  user: string,
): Draft | undefined {
  if (placementOf(draft, entity)) return draft;
  // The measures of a plain card are printed on it, and it need not keep them.
  const card = entity.card ?? { ...cardFor(stage, entity) };
  // It might never have got there.
  if (
    zone === "graveyard" &&
    draft.placed.some((each) => each.zone === "battlefield" && guardsGraveyards(each.entity.card))
  )
    return undefined;
  const x = entity.relatives.find(({ verb }) => verb.name === "have been cast with X")?.amount;
  if (zone === "stack" && typeof x === "number") {
    const object = things({ ...entity, relatives: [] });
    return firstTold(stage, startingWith(draft, holder), { verb: CAST, doer: player(holder), object, manner: { x } });
  }
  if (zone === "stack") {
    const [cast] = hasKind(entity.qualities, "token")
      ? []
      : withSpellCast(stage, draft, { ...entity, whose: holder }, user);
    return cast;
  }
  // Only a permanent can be made to be all that is said of it in passing.
  if (zone !== "battlefield")
    return hasKind(entity.qualities, "token") || entity.relatives.some(({ verb }) => verb !== IS_IN)
      ? undefined
      : onlyAimed(placed(stage, draft, entity, { zone, player: holder }), draft);
  if (!isPermanentCard(card)) return undefined;
  const isPlain = !entity.card && entity.relatives.length === 0;
  const there = isPlain
    ? onlyAimed(placed(stage, draft, entity, { zone, player: holder }), draft)
    : standing(stage, draft, { entity, holder });
  const isWeak = there && isPlain && card.printed.loyalty !== undefined && card.printed.mana_cost !== "{7}";
  const ready = isWeak
    ? assuming(withEntry(there, entity, { counters: { loyalty: 1 } }), `${card.name} has 1 loyalty.`)
    : there;
  const said = partsOf(entity.qualities);
  const role = [...said, ...partsOf([filter])].find(
    ({ kind }) => kind === "attacking" || (kind === "blocking" && hasKind(said, kind)),
  );
  const verb = role?.kind === "blocking" ? BLOCK : ATTACK;
  return ready && role ? firstTold(stage, ready, { verb, doer: player(holder), object: things(entity) }) : ready;
}

/** Whether all that the question says of the sample is so of it, as the card is about to be used. */
function isAsDescribed(trace: Trace, sample: Entity): boolean {
  const { qualities, relatives } = sample;
  const { paused: game, names, draft } = trace;
  const states = relatives.filter(({ verb }) => verb === IS_IN);
  const status = partsOf(qualities).filter((each) => hasKind(each, "attacking", "blocking", "blocked", "tapped"));
  return (
    states.every((each) => isTrue(stateMatches(trace, each, game), each)) &&
    denoted({ game, names, draft }, things(sample)).every((id) => hasQualities(game, id, status))
  );
}

/** What the card does to it in that playing: the outcome that is asked about, or without one, anything. */
export function doneTo(
  trace: Trace,
  user: Entity,
  entity: Entity,
  outcome: EventVerb | undefined,
): Finding | undefined {
  const { names, draft, final } = trace;
  const object = things(entity);
  const isUsers = ({ scene, source }: Match): boolean =>
    [source, scene?.cause].some((id) => id !== undefined && isEntity({ game: final, names, draft }, user, id));
  for (const verb of outcome ? [outcome] : [COUNTER, DIE, FIND, MOVE, DAMAGE, PUT_COUNTERS]) {
    const clause = verb === DAMAGE ? { verb, other: object } : { verb, object };
    // To be put back among the rest of a library is to have been passed over.
    const matches = eventMatches(trace, clause, { from: 0 }).filter(
      (each) => isUsers(each) && !(each.from === "library" && each.words?.[0] === "library"),
    );
    if (matches.length > 0) return findingFrom(trace, clause, matches);
  }
  const isChanged = traceLayers(final).steps.some(
    ({ effect, object: id }) =>
      isEntity({ game: final, names, draft }, user, effect.ctx.source) &&
      isEntity({ game: final, names, draft }, entity, id),
  );
  return isChanged && !outcome
    ? { trace, key: "true", verdict: true, focus: everDenoted(trace, object), scenes: [], reasons: [] }
    : undefined;
}

export function tryOn(
  stage: Stage,
  draft: Draft,
  user: Held,
  sample: Held,
  use: Use,
  outcome: EventVerb | undefined,
): Tried | undefined {
  const { entity } = sample;
  const ready = withSample(stage, draft, sample, use, user.holder);
  const before = ready && stage.trace(ready);
  if (!ready || !before?.isWhole || !isAsDescribed(before, entity)) return undefined;
  const known = stage.failures.length;
  const aim = use.isTargeted ? things(entity) : undefined;
  const done = doing(stage, onlyAimed(ready, draft), user, use.deed, {
    aim,
    victim: things(entity),
    isResponse: use.zone === "stack",
  });
  if (!done) {
    const failure = stage.failures
      .slice(known)
      .findLast(({ refusal, unmet }) => refusal ?? unmet?.clause.verb === TARGET);
    const unstacked = use.zone === "stack" ? whyNotOnStack(before) : undefined;
    const reason = unstacked ?? failure?.refusal;
    return use.isTargeted && (failure ?? unstacked)
      ? { entity, trace: failure?.trace ?? before, refusal: reason ? [reason] : [] }
      : undefined;
  }
  const { traces } = stage.variations(done, { all: true, most: MOST_PLAYINGS });
  const finding = traces.map((each) => doneTo(each, user.entity, entity, outcome)).find(Boolean);
  const [trace = before] = traces;
  // Only small values of X have been tried.
  if (!finding && use.deed.manner?.x === undefined && trace.forks.some(({ about }) => about.startsWith("X for"))) {
    const large = tryOn(
      stage,
      draft,
      user,
      sample,
      { ...use, deed: { ...use.deed, manner: { ...use.deed.manner, x: LARGE_X } } },
      outcome,
    );
    if (large && !large.refusal) return large;
  }
  return { entity, trace: finding?.trace ?? trace, finding };
}

/** What only some games make so of a card. */
const BY_CIRCUMSTANCE =
  "targets targeting dealtDamage blocking attacking tapped x count measured recall target chosen occurred".split(" ");

/** The card's own description of what it acts on leaves that thing out, whatever else is in the game. */
export function isRuledOut({ use, agent, tried }: { use: Use; agent: Held; tried: readonly Tried[] }): boolean {
  const isOfSize = tried.some(({ entity }) => !entity.card || use.zone === "stack");
  const isUnaimed = ({ card }: Entity): boolean =>
    card !== undefined && use.zone === "stack" && aimsOf(card).length === 0;
  const isLeftOut = ({ trace, entity }: Tried): boolean => {
    const { names, draft } = trace;
    const game = trace.before.get(draft.steps.length - 1) ?? trace.paused;
    const [[source], [object]] = [
      denoted({ game, names, draft }, things(agent.entity)),
      denoted({ game, names, draft }, things(entity)),
    ];
    const user = game.state.players.find(({ name }) => name === agent.holder)?.id;
    if (source === undefined || object === undefined || user === undefined || !isObject(source) || !isObject(object))
      return false;
    // A spell without targets targets nothing in any game.
    const isFixed = (part: Filter): boolean =>
      (!hasKind(part, ...BY_CIRCUMSTANCE) && !(isOfSize && hasKind(part, "measures"))) ||
      (isUnaimed(entity) && hasKind(part, "targets", "targeting"));
    return (
      isIn(game, object, use.zone) &&
      partsOf([use.filter])
        .filter(isFixed)
        .some((part) => !fits(contextFor(game, source, user, null), part, object))
    );
  };
  return tried.every(isLeftOut);
}
