import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind, kindsIn, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { everythingThatFits, fits } from "../characteristics/evaluate/fits.ts";
import { named, select } from "../characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import { description, someone } from "../characteristics/words/nouns.ts";
import { type Context, isResolving, outcomeOf, recall, remember } from "../context.ts";
import { type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { Id } from "../state/ids.ts";
import { isObject } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import { askEntities } from "./ask.ts";
import { pickAtRandom } from "./chance.ts";
import { whoChooses } from "./chooser.ts";
import { type Allows, fewestAllowed, goTogether, haveEnough, mostAllowed } from "./together.ts";

/** What a verb adds to a choice: which candidates it could act on (608.2d), and what the choice is for. */
export interface Purpose {
  readonly usable: (id: Id) => boolean;
  /** "what to sacrifice". */
  readonly about: string;
  readonly rule?: RuleNumber;
  /** As many as may be chosen are assumed, and not as few. */
  readonly wantsMost?: boolean;
  /** Whether a later choice of the verb could take it instead. Those that none could are assumed first. */
  readonly suitsLater?: (id: Id) => boolean;
  /** Whether the verb's later choices could still be made after these. */
  readonly leavesEnough?: Allows | undefined;
}

function chosenText(ctx: Context, filter: Filter, max: number): string {
  const noun = kindsIn(filter).has("is")
    ? undefined
    : max === 1
      ? someone(ctx, filter)
      : description(ctx, filter, true);
  return noun ?? (max === 1 ? "one" : "which ones");
}

export function choose(ctx: Context, node: Selector<"choose">, purpose?: Purpose): readonly Id[] {
  const fitting = everythingThatFits(ctx, node.filter);
  if (!node.perOwner) return chooseAmong(ctx, node, fitting, purpose);
  return flatMap(apnapOrder(ctx.game), (owner) => {
    const own = fitting.filter((id) => isObject(id) && objectOf(ctx.game, id).owner === owner);
    return own.length > 0 ? chooseAmong(ctx, node, own, purpose) : [];
  });
}

function chooseAmong(ctx: Context, node: Selector<"choose">, fitting: readonly Id[], purpose?: Purpose): readonly Id[] {
  const { game } = ctx;
  if (ctx.cantChoose) throw new Error(`A continuous effect of ${nameOf(game, ctx.source)} can't make a choice.`);
  const candidates = purpose ? fitting.filter(purpose.usable) : fitting;
  const max = node.max === "any" ? candidates.length : quantity(ctx, node.max);
  if (node.atRandom) {
    const what = (): string => `${nameOf(game, ctx.actor)}'s random choice for ${nameOf(game, ctx.source)}`;
    const picked = pickAtRandom(game, ctx.actor, what, candidates, max);
    if (picked.length > 0) game.log?.say(`The choice at random falls on ${namesOf(game, picked)}.`);
    return picked;
  }
  const player = whoChooses(ctx, node.chooser);
  if (player === undefined) return [];
  const about = (): string => `${purpose?.about ?? chosenText(ctx, node.filter, max)} for ${nameOf(game, ctx.source)}`;
  const whyNot = (id: Id): Refusal | undefined => ctx.game.rules.procedures.whyNotChosen(ctx, node.filter, purpose, id);
  const rule = purpose?.rule ?? (isResolving(ctx) ? "608.2d" : undefined);
  const asked = {
    purpose: "choose",
    player,
    about,
    candidates,
    min: quantity(ctx, node.min),
    max,
    whyNot,
    rule,
  } as const;
  const tests = [node.together && goTogether(ctx, node.together), purpose?.leavesEnough].filter((test) => !!test);
  if (game.log && fitting.length < asked.min) ctx.game.rules.procedures.explainShortfall(ctx, node.filter, asked.min);
  if (game.log && purpose && candidates.length < fitting.length)
    ctx.game.rules.procedures.explainUnusable(ctx, fitting, purpose);
  const rank = (id: Id): number => Number(purpose?.suitsLater?.(id) ?? false);
  const preferred = purpose?.wantsMost && candidates.toSorted((a, b) => rank(a) - rank(b));
  if (tests.length === 0) {
    const ids = askEntities(game, preferred ? { ...asked, assumed: preferred.slice(0, max) } : asked);
    if (game.log) ctx.game.rules.procedures.explainUntargeted(ctx, ids);
    return ids;
  }
  const allowed: Allows = (ids) => tests.every((test) => test(ids));
  const inFull = fewestAllowed(ctx, node, candidates, allowed);
  const fewest = inFull ?? mostAllowed(candidates, asked.min, allowed);
  // Where choosing nothing would not do, at least one is chosen.
  const min = Math.min(Math.max(asked.min, 1), fewest.length);
  const most = preferred ? mostAllowed(preferred, Math.min(max, candidates.length), allowed) : fewest;
  const assumed = most.length > fewest.length ? most : fewest;
  const chosen = askEntities(game, { ...asked, min, assumed, allows: allowed });
  if (chosen.length > 0 && !allowed(chosen)) {
    refuse(
      refusal(
        `${nameOf(game, player)} can't choose ${namesOf(game, chosen)} ${node.together ? "together " : ""}for ${nameOf(game, ctx.source)}${node.together ? "" : ", since too few would be left for the rest"}.`,
        "608.2d",
      ),
    );
  }
  return chosen;
}

/** Whether enough of the candidates can be chosen, and chosen together. */
function canChoose(ctx: Context, node: Selector<"choose">, candidates: readonly Id[]): boolean {
  if (!node.together) return candidates.length >= quantity(ctx, node.min);
  return fewestAllowed(ctx, node, candidates, goTogether(ctx, node.together)) !== undefined;
}

/** Keeps ids under a name. Where several players each choose, each one's part is kept apart too. */
export function keep(ctx: Context, name: string, ids: readonly Id[]): void {
  if (!ctx.distributed) {
    remember(ctx, name, outcomeOf(ids));
    return;
  }
  const byPlayer = { ...ctx.memory[name]?.byPlayer, [ctx.actor]: outcomeOf(ids) };
  const all = new Set(flatMap(Object.values(byPlayer), (part) => part.entities));
  remember(ctx, name, { ...outcomeOf([...all]), byPlayer });
}

function isChoice(selector: Selector): boolean {
  return selector.kind === "choose" || (selector.kind === "union" && selector.of.some(isChoice));
}

/** Like `select`, for a verb that can act on only some things: nothing else is offered or returned. */
export function selectFor(ctx: Context, selector: Selector, purpose: Purpose): readonly Id[] {
  if (selector.kind === "choose") return choose(ctx, selector, purpose);
  if (selector.kind === "bind" && isChoice(selector.of)) {
    const ids = selectFor(ctx, selector.of, purpose);
    keep(ctx, selector.name, ids);
    return ids;
  }
  if (selector.kind !== "union") {
    const ids = select(ctx, selector);
    if (ctx.game.log) {
      ctx.game.rules.procedures.explainEach(ctx, selector, ids);
      ctx.game.rules.procedures.explainUnusable(ctx, ids, purpose);
    }
    return ids.filter(purpose.usable);
  }
  const ids: Id[] = [];
  const usable = (id: Id): boolean => !ids.includes(id) && purpose.usable(id);
  for (const [at, part] of selector.of.entries()) {
    const rest = selector.of.slice(at + 1);
    const mustShare = kindsIn(rest).has("choose") && haveEnough(ctx, [part, ...rest], usable);
    const leavesEnough: Allows = (some) => haveEnough(ctx, rest, (id) => usable(id) && !some.includes(id));
    const suitsLater = (id: Id): boolean =>
      rest.some((later) => later.kind === "choose" && fits(ctx, later.filter, id));
    ids.push(
      ...selectFor(ctx, part, { ...purpose, usable, suitsLater, leavesEnough: mustShare ? leavesEnough : undefined }),
    );
  }
  return ids;
}

/** Whether a choice in it could be made in full, and anything else in it exists (118.3). It asks nobody. */
export function available(ctx: Context, selector: Selector, usable: (id: Id) => boolean = () => true): boolean {
  if (selector.kind === "bind") return available(ctx, selector.of, usable);
  if (selector.kind === "union")
    return selector.of.every((part) => available(ctx, part, usable)) && haveEnough(ctx, selector.of, usable);
  if (selector.kind === "each") return true;
  if (selector.kind === "choose") {
    return canChoose(ctx, selector, everythingThatFits(ctx, selector.filter).filter(usable));
  }
  const ids = select(ctx, selector);
  if ("count" in selector && ids.length < quantity(ctx, selector.count)) return false;
  return (ids.length > 0 || selector.kind === "topOfLibrary") && ids.every(usable);
}

export function choicesIn(tree: unknown): Selector<"choose">[] {
  const choices: Selector<"choose">[] = [];
  walk(tree, (record) => {
    if (isKind<Selector<"choose">>(record, "choose")) choices.push(record);
  });
  return choices;
}

/** The choices that could come first: one, or one for each of several alternatives. */
function firstChoices(tree: unknown): Selector<"choose">[] {
  if (typeof tree !== "object" || tree === null) return [];
  if (isKind<Selector<"choose">>(tree, "choose")) return [tree];
  if (isKind<Effect<"either">>(tree, "either")) return flatMap(tree.options, (option) => firstChoices(option.effect));
  for (const child of Object.values(tree)) {
    const choices = firstChoices(child);
    if (choices.length > 0) return choices;
  }
  return [];
}

/** The candidates of the first choice in an instruction, a cost or a replacement, whichever alternative is taken. */
export function choicesAhead(ctx: Context, tree: unknown): readonly Id[] {
  return [...new Set(flatMap(firstChoices(tree), (choice) => everythingThatFits(ctx, choice.filter)))];
}

export const choosing = {
  selectors: {
    choose: { reads: ["anything"], select: (ctx, node) => choose(ctx, node) },
    bind: {
      reads: ["anything"],
      select: (ctx, node) => {
        // A continuous effect keeps the choice that was made as it began.
        if (ctx.cantChoose && node.of.kind === "choose") return recall(ctx, node.name).entities;
        const ids = named(ctx, node.of);
        keep(ctx, node.name, ids);
        return ids;
      },
    },
  },
} satisfies Mechanic;
