/** What an ability would produce if it resolved now, by every choice and every order of replacement. It changes nothing. */

import type { Effect } from "../../ir/effect.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { ManaType } from "../../ir/terms.ts";
import { holds, quantity } from "../characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import type { Watcher } from "../characteristics/view.ts";
import { indexOf, viewOf } from "../characteristics/view.ts";
import type { Frame, Outcome } from "../context.ts";
import { type Context, copyContext, DONE, frameOf } from "../context.ts";
import { CouldNotTell, type SearchBound } from "../could-not-tell.ts";
import { execute } from "../effects/execute.ts";
import { type Applicable, applicableReplacements } from "../events/applicable.ts";
import type { GameEvent } from "../events/event.ts";
import { prohibition } from "../events/prohibitions.ts";
import { timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import { forkGame } from "../game.ts";
import { attempt } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import { newView } from "../state/cached-view.ts";
import { addsMana, isManaAbility, tapsForMana } from "./abilities.ts";
import { untilLastMana } from "./ability-facts.ts";
import { type Chooser, manaChanged, manaChosen, manaEvent, repeated, typesIn } from "./mana-types.ts";
import type { Answering } from "./planned-answers.ts";

/** An answer on the way to a production: some mana, a word, or the key of the replacement effect to apply next. */
export type PlannedAnswer = readonly ManaType[] | string | { readonly effect: string };

export interface Production {
  readonly events: readonly GameEvent<"addMana">[];
  readonly answers: readonly PlannedAnswer[];
  /** Its source has others, which were left out at this bound. */
  readonly cutShort?: SearchBound | undefined;
}

const NOTHING: Production = { events: [], answers: [] };
const MOST_STATES = 50_000;
const MOST_PRODUCTIONS = 200;
const PRODUCTIONS: SearchBound = { search: "payment", limit: MOST_PRODUCTIONS, unit: "mixes of mana from one source" };

function distinct(productions: readonly Production[]): readonly Production[] {
  if (productions.length <= 1) return productions;
  const byKey = new Map<string, Production>();
  for (const production of productions) {
    const key = production.events.map((event) => `${event.source}${event.types.toSorted().join("")}`).join();
    if (byKey.has(key)) continue;
    if (byKey.size === MOST_PRODUCTIONS) return [...byKey.values()].map((each) => ({ ...each, cutShort: PRODUCTIONS }));
    byKey.set(key, production);
  }
  return [...byKey.values()];
}

function andThen(
  firsts: readonly Production[],
  next: (first: Production) => readonly Production[],
): readonly Production[] {
  return distinct(
    flatMap(firsts, (first) =>
      next(first).map((second) => ({
        events: [...first.events, ...second.events],
        answers: [...first.answers, ...second.answers],
        cutShort: first.cutShort ?? second.cutShort,
      })),
    ),
  );
}

interface Chosen {
  readonly types: readonly ManaType[];
  readonly answers: readonly PlannedAnswer[];
}

/** Does the work once for every series of answers. `pick` is given the number of options, and returns an index. */
function forEverySeries<T>(work: (pick: (count: number) => number) => T): T[] {
  const results: T[] = [];
  const series: number[][] = [[]];
  for (const answers of series) {
    let asked = 0;
    const pick = (count: number): number => {
      if (asked === answers.length) {
        for (let other = 1; other < count; other++) series.push([...answers, other]);
        answers.push(0);
      }
      return answers[asked++] ?? 0;
    };
    results.push(work(pick));
  }
  return results;
}

/** The mana that the work comes to for every choice of types. */
function everyChoice(work: (choose: Chooser) => readonly ManaType[] | null): Chosen[] {
  return forEverySeries((pick) => {
    const answers: PlannedAnswer[] = [];
    const types = work((options) => {
      const option = options[options.length > 1 ? pick(options.length) : 0] ?? [];
      if (options.length > 1) answers.push(option);
      return option;
    });
    return { types: types ?? [], answers };
  });
}

/** The combinations worth telling apart: all of one type, and every way to give some of the types that are `wanted`. */
function combinations(types: readonly ManaType[], amount: number, wanted: readonly ManaType[]): Chosen[] {
  let starts: ManaType[][] = [[]];
  for (const type of types) {
    const most = wanted.filter((each) => each === type).length;
    starts = flatMap(starts, (start) =>
      Array.from({ length: Math.min(most, amount - start.length) + 1 }, (_, count) => [
        ...start,
        ...repeated([type], count),
      ]),
    );
  }
  const mixed = starts
    .sort((a, b) => b.length - a.length)
    .map((start) => [...start, ...repeated(types.slice(0, 1), amount - start.length)]);
  return [...mixed, ...types.map((type) => repeated([type], amount))].map((chosen) => ({
    types: chosen,
    answers: types.length > 1 ? chosen.map((type) => [type]) : [],
  }));
}

/** What is known already, by the mana so far and the effects that have applied, whatever their order was. */
type Known = Map<string, readonly Production[]>;

/** 616.1, in every order. */
function afterReplacements(
  game: Game,
  event: GameEvent<"addMana">,
  applied: readonly string[],
  known: Known = new Map(),
): readonly Production[] {
  const key = applied.length > 1 ? `${event.types.toSorted()} ${applied.toSorted()}` : undefined;
  const result = (key !== undefined && known.get(key)) || afterOneMore(game, event, applied, known);
  if (key !== undefined && known.set(key, result).size > MOST_STATES) {
    throw new CouldNotTell({ search: "payment", limit: MOST_STATES, unit: "orders of replacement effects on mana" });
  }
  return result;
}

/** Of effects that do the same to the same mana, it makes no difference which is first. */
function oneOfEachSort(applicable: readonly Applicable[]): readonly Applicable[] {
  if (applicable.length < 2) return applicable;
  const sorts = applicable.map(({ effect: { node }, ctx }) => {
    const how = node.with.kind === "changeMana" ? node.with.how : undefined;
    return JSON.stringify([node, ctx.controller, how?.change === "type" && typesIn(ctx, how.to)]);
  });
  return applicable.filter((_each, at) => sorts.indexOf(sorts[at] ?? "") === at);
}

function afterOneMore(
  game: Game,
  event: GameEvent<"addMana">,
  applied: readonly string[],
  known: Known,
): readonly Production[] {
  if (event.types.length === 0 || prohibition(game, event)) return [NOTHING];
  const applicable = applicableReplacements(game, event, applied);
  if (applicable.length === 0) return [{ events: [event], answers: [] }];
  const multiplies = applicable.every(
    ({ effect }) => effect.node.with.kind === "changeMana" && effect.node.with.how.change === "multiply",
  );
  // Multiplications come to the same in any order, and there may be a great many orders.
  const firsts = multiplies ? applicable.slice(0, 1) : oneOfEachSort(applicable);
  return distinct(
    flatMap(firsts, ({ effect, ctx }) => {
      const node = effect.node.with;
      if (node.kind !== "changeMana") return [NOTHING];
      return flatMap(
        everyChoice((choose) => manaChanged(ctx, node.how, event.types, choose)),
        ({ types, answers }) =>
          andThen(
            [{ events: [], answers: applicable.length > 1 ? [{ effect: effect.key }, ...answers] : answers }],
            () => afterReplacements(game, { ...event, types }, [...applied, effect.key], known),
          ),
      );
    }),
  );
}

function ofAdding(ctx: Context, node: Effect<"addMana">, wanted: readonly ManaType[]): readonly Production[] {
  const { mana } = node;
  const amount = quantity(ctx, node.amount);
  const choices =
    mana.form === "combination" && amount > 1
      ? combinations(typesIn(ctx, mana.manaTypes), amount, wanted)
      : everyChoice((choose) => manaChosen(ctx, mana, amount, choose));
  const event = manaEvent(ctx, node, []);
  return distinct(
    flatMap(choices, ({ types, answers }) =>
      afterReplacements(ctx.game, { ...event, types }, []).map((rest) => ({
        events: rest.events,
        answers: [...answers, ...rest.answers],
      })),
    ),
  );
}

declare module "../decisions/ask.ts" {
  interface Agent {
    /** On a copy of the game that only predicts mana: it is told of each instruction to add mana, and none is added. */
    predictMana?(ctx: Context, node: Effect<"addMana">): Outcome;
  }
}

/** A question with more options, such as one for a creature type, gets only its assumed answer. */
const MOST_OPTIONS = 10;

/** Follows the instructions on a copy of the game, once for every series of answers to their options. */
function byFollowing(outer: Context, { targets, effect }: Instructions, wanted: readonly ManaType[]): Production[] {
  const runs = forEverySeries((pick) => {
    let productions: readonly Production[] = [NOTHING];
    const answering: Answering = {
      option: ({ options }) => {
        if (options.length === 1 || options.length > MOST_OPTIONS) return undefined;
        const index = pick(options.length);
        productions = andThen(productions, () => [{ events: [], answers: [options[index]?.label ?? ""] }]);
        return index;
      },
      // "Choose a player. That player adds …"
      entities: ({ candidates, min }) => (min === 1 && candidates.includes(outer.actor) ? [outer.actor] : undefined),
    };
    const game = forkGame(outer.game, {
      decide: (_game, decision) => answering[decision.kind]?.(decision),
      findsItsOwnWay: true,
      predictMana: (ctx, node) => {
        const added = ofAdding(ctx, node, wanted);
        productions = andThen(productions, () => added);
        return { ...DONE, amount: added[0]?.events[0]?.types.length ?? 0 };
      },
    });
    // A continuous effect may be what is asking, and the copy must not set out to apply it again.
    game.view ??= newView(viewOf(outer.game).appearances);
    const ctx = copyContext(outer, { game, cantChoose: false });
    if (targets.length > 0) ctx.targets = targets.map(({ filter }) => everythingThatFits(ctx, filter).slice(0, 1));
    attempt(game, () => void execute(ctx, untilLastMana(effect)));
    return productions;
  });
  return flat(runs);
}

/** `wanted` are the types of which more than one combination is of interest. */
export function productionsOf(
  ctx: Context,
  body: Instructions | Modal,
  wanted: readonly ManaType[] = [],
): readonly Production[] {
  if ("modes" in body) return flatMap(body.modes, (mode) => productionsOf(ctx, mode, wanted));
  if (!addsMana(body)) return [NOTHING];
  const effect = untilLastMana(body.effect);
  return effect.kind === "addMana" ? ofAdding(ctx, effect, wanted) : distinct(byFollowing(ctx, body, wanted));
}

/** Whether an effect may replace or forbid the adding of mana. */
export function mayChangeMana(game: Game): boolean {
  const { replacements, prohibitions } = indexOf(game);
  return replacements.has("addMana") || prohibitions.has("addMana");
}

/** The triggered mana abilities that wait for mana to be added (605.1b). */
export function manaTriggers(game: Game): Watcher[] {
  const { watchers } = indexOf(game);
  return flatMap(MANA_EVENTS, (kind) => watchers.get(kind) ?? []).filter(({ ability }) => isManaAbility(ability));
}

const MANA_EVENTS = ["addMana", "tappedForMana"] as const;

/** The events that may trigger mana abilities when this ability of `source` produces that. */
export function eventsOf(
  { source: object, controller: player, ability }: Frame,
  { events }: Production,
): readonly GameEvent<(typeof MANA_EVENTS)[number]>[] {
  const types = flatMap(events, (event) => event.types);
  return tapsForMana(ability) && types.length > 0
    ? [...events, { kind: "tappedForMana", player, object, types }]
    : events;
}

/** 605.4a: what the mana abilities that an event would trigger would add. */
function triggeredBy(
  game: Game,
  event: GameEvent<"addMana" | "tappedForMana">,
  wanted: readonly ManaType[],
): readonly Production[] {
  let all: readonly Production[] = [NOTHING];
  for (const { ability, ctx: standing, timestamp } of indexOf(game).watchers.get(event.kind) ?? []) {
    const roles = isManaAbility(ability) ? fit(standing, ability.event, event) : undefined;
    if (!roles) continue;
    const ctx = copyContext(withRoles(standing, roles), { produced: event.types });
    if (ability.interveningIf && !holds(ctx, ability.interveningIf)) continue;
    if (ability.limit && timesUsed(game, ctx, "triggered", ability.limit.per) >= ability.limit.times) continue;
    const triggered = { ability, frame: frameOf(ctx), timestamp };
    const times = game.rules.hooks.timesTriggered.reduce((count, hook) => hook(game, triggered, [event], count), 1);
    const more = productionsOf(ctx, ability.body, wanted);
    for (let time = 0; time < times; time++) all = andThen(all, () => more);
  }
  return all;
}

/** What activating a mana ability would come to, with the triggered mana abilities that follow it. */
export function yieldsOf(ctx: Context, body: Instructions | Modal, wanted: readonly ManaType[]): readonly Production[] {
  const own = productionsOf(ctx, body, wanted);
  if (manaTriggers(ctx.game).length === 0) return own;
  return andThen(own, (production) =>
    eventsOf(ctx, production).reduce<readonly Production[]>(
      (sofar, event) => andThen(sofar, () => triggeredBy(ctx.game, event, wanted)),
      [NOTHING],
    ),
  );
}
