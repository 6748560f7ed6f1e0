/** What an ability would produce if it resolved now, by every choice and every order of replacement. It changes nothing. */

import type { Effect } from "../../ir/effect.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { ManaType } from "../../ir/terms.ts";
import { amountOf, holds, quantity } from "../characteristics/evaluate/amount.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import { selectPlayers } from "../characteristics/evaluate/select.ts";
import { indexOf } from "../characteristics/view.ts";
import { type Context, copyContext, DONE, frameOf, remember } from "../context.ts";
import { CouldNotTell, type SearchBound } from "../could-not-tell.ts";
import { applicableReplacements } from "../events/applicable.ts";
import type { GameEvent } from "../events/event.ts";
import { prohibition } from "../events/prohibitions.ts";
import { timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { addsMana, isManaAbility, mentions, tapsForMana } from "./abilities.ts";
import { type Chooser, manaChanged, manaChosen, repeated, typesIn } from "./mana-types.ts";
import { manaEvent } from "./produce.ts";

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

/** Runs a chooser's work once for every series of answers. */
function everyChoice(work: (choose: Chooser) => readonly ManaType[] | null): Chosen[] {
  const results: Chosen[] = [];
  const paths: number[][] = [[]];
  for (const path of paths) {
    const answers: PlannedAnswer[] = [];
    const types = work((options) => {
      if (options.length === 1) return options[0] ?? [];
      if (answers.length === path.length) {
        for (let other = 1; other < options.length; other++) paths.push([...path, other]);
        path.push(0);
      }
      const option = options[path[answers.length] ?? 0] ?? [];
      answers.push(option);
      return option;
    });
    results.push({ types: types ?? [], answers });
  }
  return results;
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
  const firsts = multiplies ? applicable.slice(0, 1) : applicable;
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
      ? combinations(typesIn(ctx, mana.palette), amount, wanted)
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

function inOrder(ctx: Context, effects: readonly Effect[], wanted: readonly ManaType[]): readonly Production[] {
  const [first, ...rest] = effects;
  if (!first) return [NOTHING];
  const verb = first.kind === "remember" ? first.effect : first;
  if (verb.kind === "chooseWord" && verb.choice.slot === "color") {
    return flatMap(verb.choice.options, (word) => {
      const own = copyContext(ctx);
      remember(own, "chosen color", { ...DONE, word });
      return andThen([{ events: [], answers: [word] }], () => inOrder(own, rest, wanted));
    });
  }
  const firsts = ofEffect(ctx, first, wanted);
  const others = inOrder(ctx, rest, wanted);
  return andThen(firsts, () => others);
}

function ofEffect(ctx: Context, effect: Effect, wanted: readonly ManaType[]): readonly Production[] {
  if (effect.kind === "define") remember(ctx, effect.name, { ...DONE, amount: amountOf(ctx, effect.amount) });
  if (effect.kind !== "remember" && !addsMana(effect)) return [NOTHING];
  switch (effect.kind) {
    case "addMana":
      return ofAdding(ctx, effect, wanted);
    case "sequence":
    case "simultaneously":
      return inOrder(ctx, effect.effects, wanted);
    case "if": {
      const branch = holds(ctx, effect.condition) ? effect.ifSo : effect.otherwise;
      return branch ? ofEffect(ctx, branch, wanted) : [NOTHING];
    }
    case "by": {
      const isOpen = mentions(effect.players, (record) => record.kind === "choose" || record.kind === "target");
      const players = isOpen ? [ctx.controller] : selectPlayers(ctx, effect.players);
      return players.reduce<readonly Production[]>(
        (sofar, actor) => andThen(sofar, () => ofEffect(copyContext(ctx, { actor }), effect.effect, wanted)),
        [NOTHING],
      );
    }
    case "either":
      return flatMap(effect.options, (option) => ofEffect(ctx, option.effect, wanted));
    case "remember": {
      const productions = ofEffect(ctx, effect.effect, wanted);
      remember(ctx, effect.name, DONE);
      return productions;
    }
    case "may":
    case "unless":
    case "forEach":
    case "repeat":
      return ofEffect(ctx, effect.effect, wanted);
    default:
      return [NOTHING];
  }
}

/** The context is used up. `wanted` are the types of which more than one combination is of interest. */
export function productionsOf(
  ctx: Context,
  body: Instructions | Modal,
  wanted: readonly ManaType[] = [],
): readonly Production[] {
  if ("modes" in body) return flatMap(body.modes, (mode) => productionsOf(copyContext(ctx), mode, wanted));
  return ofEffect(ctx, body.effect, wanted);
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
    const ctx = { ...withRoles(standing, roles), produced: event.types };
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
  const { game, source: object, controller: player } = ctx;
  const own = productionsOf(ctx, body, wanted);
  const { watchers } = indexOf(game);
  if (!watchers.has("tappedForMana") && !watchers.has("addMana")) return own;
  return andThen(own, ({ events }) => {
    const types = flatMap(events, (event) => event.types);
    const tapping =
      tapsForMana(ctx.ability) && types.length > 0 ? [{ kind: "tappedForMana", player, object, types } as const] : [];
    return [...events, ...tapping].reduce<readonly Production[]>(
      (sofar, event) => andThen(sofar, () => triggeredBy(game, event, wanted)),
      [NOTHING],
    );
  });
}
