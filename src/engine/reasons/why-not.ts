/** For each ability of a card, why it did not trigger or apply in a game that was explained. */

import type { Ability, StaticAbility } from "../../ir/ability.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fit, type Looking } from "../characteristics/evaluate/patterns.ts";
import { abilityContext } from "../characteristics/static-abilities.ts";
import { asOf, characteristicsOf, viewOf } from "../characteristics/view.ts";
import { neverDone } from "../characteristics/words/facts.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { whyFalse } from "../characteristics/words/quotes.ts";
import { idleFact } from "../characteristics/words/say.ts";
import { type Fact, fact, under } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { isObject, type ObjectId } from "../state/ids.ts";
import { exists, objectOf, permanents } from "../state/read.ts";
import { functions, isAboutCastingIt, sortAbilities } from "../state/sorted-abilities.ts";
import { type TriggeredOrStatic, tooLate, whyAbsent } from "./absent.ts";
import { layerReasons } from "./layers.ts";
import { filterMiss, missOf } from "./misses.ts";
import { type Moment, momentsOf } from "./moments.ts";
import { missFact, patternsOf, pointOf } from "./near-misses.ts";

/** From the most telling to the least. */
const WEIGHTS = ["subtle", "absent", "plain", "told", "far", "nothing", "worked"] as const;

interface Finding extends Fact {
  readonly weight: (typeof WEIGHTS)[number];
  /** The event that it is about. One that is replaced keeps its point. */
  readonly point?: string;
  /** The ability that it is about. */
  readonly ability?: Ability;
}

const MOST_FOR_AN_ABILITY = 4;

function idle(weight: Finding["weight"], ctx: Context, cause: Fact, what?: string): Finding {
  return {
    weight,
    ...idleFact(ctx, cause, `did not ${what ?? (ctx.ability?.kind === "triggered" ? "trigger" : "apply")}`),
  };
}

function worked(ctx: Context, what: string): Finding {
  return {
    weight: "worked",
    ...fact(`${sourceOf(ctx)} ${what}`, ctx.ability?.kind === "triggered" ? "603.2" : "604.1"),
  };
}

/** What the card was at a moment: as it was just before the events if `looking` back, and else as it is or is to be. */
function objectAt({ game, events, before }: Moment, origin: ObjectId, looking: Looking): ObjectId | undefined {
  const isIt = (id: ObjectId): boolean => objectOf(game, id).origin === origin;
  const move = events.filter((event) => event.kind === "move").find(({ object }) => isIt(object));
  if (move && looking === "back") return move.object;
  if (move && !before && move.to === "battlefield") return move.arriving;
  return game.state.zones.flat().find((id) => isIt(id) && objectOf(game, id).nature !== "ability");
}

function atEvent(ctx: Context, pattern: Pattern, event: GameEvent, looking: Looking): Finding[] {
  const { game, source, ability } = ctx;
  if (!ability) return [];
  const absent = (): Fact | undefined => whyAbsent(game, source, ability);
  if (fit(ctx, pattern, event, looking)) {
    const why = absent();
    const looksBack = ability.kind === "triggered" && looking === "back" && why?.rules[0] !== "113.6";
    if (why && looksBack)
      return [idle("absent", ctx, fact(`${why.text} just before the event`, ...why.rules, "603.10a"))];
    if (why) return [idle("absent", ctx, tooLate(ability, why))];
    return [worked(ctx, ability.kind === "triggered" ? "did trigger" : "did apply")];
  }
  const miss = missOf(ctx, pattern, event, looking);
  if (!miss || event.kind === "stepBegins" || (event.kind === "move" && event.verb === "cast") || absent()) return [];
  return [idle(miss.nearness, ctx, missFact(game, event, miss))];
}

function atMoment(moment: Moment, origin: ObjectId, ability: TriggeredOrStatic): Finding[] {
  const { game, events, before } = moment;
  const look = (looking: Looking): Finding[] => {
    const id = objectAt(moment, origin, looking);
    if (id === undefined) return [];
    const ctx = abilityContext(game, id, ability, undefined);
    const at = (pattern: Pattern, event: GameEvent): Finding[] =>
      atEvent(ctx, pattern, event, looking).map((each) => ({ ...each, point: pointOf(game, event) }));
    return flatMap(patternsOf(ability), (pattern) => flatMap(events, (event) => at(pattern, event)));
  };
  if (!before) return ability.kind === "static" ? look("either") : [];
  return ability.kind === "triggered" ? [...asOf(game, before, () => look("back")), ...look("after")] : [];
}

/** Findings for the objects that a static ability nearly applies to, each with the clause that fails. */
function leftOut(ctx: Context, { effects }: StaticAbility, ids: readonly ObjectId[]): Finding[] {
  const { game, source } = ctx;
  const filters = flatMap(effects, (node) =>
    "affected" in node && node.affected.kind === "each" ? node.affected.filter : [],
  );
  return flatMap(filters, (filter) =>
    flatMap(ids, (id): Finding[] => {
      const miss = id === source ? undefined : filterMiss([{ ctx, filter, id }]);
      if (!miss || miss.nearness === "far") return [];
      return [idle(miss.nearness, ctx, miss.fact("past"), `apply to ${nameOf(game, id)}`)];
    }),
  );
}

/** Of a static ability that waits for no event: the spells that it left out, and how it stood when it was last at work. */
function overTime(game: Game, id: ObjectId, ability: StaticAbility): Finding[] {
  const { origin } = objectOf(game, id);
  const present: Moment = { game, events: [], before: viewOf(game).appearances };
  const times = flatMap([...momentsOf(game).moments, present], (moment) => {
    const then = objectAt(moment, origin, "back");
    if (then === undefined || !exists(moment.game, then) || !functions(ability, objectOf(moment.game, then).zone))
      return [];
    const spells = flatMap(moment.events, (event) => (event.kind === "cast" ? event.spell : []));
    return [{ ctx: abilityContext(moment.game, then, ability, undefined), spells }];
  });
  const last = times.at(-1)?.ctx ?? abilityContext(game, id, ability, undefined);
  return [...flatMap(times, ({ ctx, spells }) => leftOut(ctx, ability, spells)), ...atEnd(last, ability)];
}

function atEnd(ctx: Context, ability: StaticAbility): Finding[] {
  const { game, source } = ctx;
  const isAtWork = viewOf(game).effects.some(
    (each) => each.ability === ability && each.ctx.source === source && each.affected,
  );
  const absent = isAtWork ? undefined : whyAbsent(game, source, ability);
  if (absent) {
    const [removal] = layerReasons(game, source).filter(({ weight }) => weight === "dependency");
    return [idle("absent", ctx, fact(absent.text, ...(removal?.rules.slice(0, 1) ?? []), ...absent.rules))];
  }
  if (ability.condition && !holds(ctx, ability.condition))
    return [idle("subtle", ctx, under("611.3a", whyFalse(ctx, ability.condition)))];
  return [...leftOut(ctx, ability, permanents(game)), worked(ctx, "was in force")];
}

function whyNoEvent(ctx: Context, patterns: readonly Pattern[], isComplete: boolean): Finding {
  const [only, other] = patterns;
  if (!isComplete) return { weight: "nothing", ...fact(`The game was too long to follow ${sourceOf(ctx)} to its end`) };
  if (only?.kind === "state") return idle("nothing", ctx, under("603.8", whyFalse(ctx, only.condition)));
  const never = only && !other ? neverDone(ctx, only) : undefined;
  const rule = ctx.ability?.kind === "triggered" ? "603.2" : "614.7";
  const awaited = /^(?:.* — )?When(?:ever)? (.*?), (?=[a-z])/.exec(ctx.ability?.text ?? "")?.[1];
  const unmet = awaited
    ? `its trigger event, “${awaited}”, did not happen`
    : "the event that it waits for did not happen";
  return idle("nothing", ctx, fact(never ?? unmet, rule));
}

function findings(game: Game, id: ObjectId, ability: Ability): Finding[] {
  const ctx = abilityContext(game, id, ability, undefined);
  const { origin } = objectOf(game, id);
  const entries = game.log?.entries ?? [];
  const told = entries
    .filter(({ idle }) => idle?.ability?.text === ability.text && objectOf(game, idle.source).origin === origin)
    .map(
      ({ text, rules, point }): Finding => ({
        weight: point?.endsWith(" plain") ? "plain" : "subtle",
        text: text.slice(0, -1),
        rules,
      }),
    );
  if (ability.kind !== "triggered" && ability.kind !== "static") {
    const absent = whyAbsent(game, id, ability);
    return absent ? [idle("far", ctx, absent, "function")] : told;
  }
  const patterns = patternsOf(ability);
  if (ability.kind === "static" && patterns.length === 0)
    return ability.effects.every(isAboutCastingIt) ? told : [...told, ...overTime(game, id, ability)];
  const { moments, complete } = momentsOf(game);
  const seen = flatMap(moments, (moment) => atMoment(moment, origin, ability));
  // 614.5: a replacement effect does not fit the event that it has made, and that is no miss.
  const replaced = new Set(
    seen.flatMap(({ weight, point }) => (ability.kind === "static" && weight === "worked" ? [point] : [])),
  );
  const found = seen.filter(({ weight, point }) => weight === "worked" || !replaced.has(point));
  // What the explanation tells of an event that fits, such as a false "if", is why nothing came of it.
  const isSaid = ({ weight, rules }: Finding): boolean =>
    weight === "worked"
      ? told.length > 0
      : told.some((each) => weight === "subtle" || each.rules.some((rule) => rule === rules[0]));
  const all = [...told, ...found.filter((each) => !isSaid(each))];
  const hasActed = entries.some(({ tone, text }) => tone !== "because" && text.includes(sourceOf(ctx)));
  return all.length > 0 ? all : hasActed ? [worked(ctx, "did act")] : [whyNoEvent(ctx, patterns, complete)];
}

/** Those printed on any face of the card, and any that it had at the end of its time in a zone. */
function abilitiesEver(game: Game, origin: ObjectId): Ability[] {
  const records = game.state.objects.filter((each) => each.origin === origin && each.presence !== "arriving");
  const all = flatMap(records, ({ id, base, card }) => [base, ...(card?.faces ?? []), characteristicsOf(game, id)]);
  const sorted = flatMap(all, ({ abilities }): Ability[] => {
    const { triggered, static: statics, activated } = sortAbilities(abilities);
    return [...triggered, ...statics, ...activated];
  });
  return [...new Set(sorted)];
}

/** The most telling first. `id` is the card or token as it last was. */
export function whyIdle(game: Game, id: ObjectId): Finding[] {
  const byWeight = (a: Finding, b: Finding): number => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight);
  const distinct = (all: Finding[]): Finding[] => [...new Map(all.map((each) => [each.text, each])).values()];
  const { origin } = objectOf(game, id);
  const own = flatMap(abilitiesEver(game, origin), (ability) =>
    distinct(findings(game, id, ability))
      .sort(byWeight)
      .slice(0, MOST_FOR_AN_ABILITY)
      .map((each) => ({ ...each, ability })),
  );
  // What else did not happen to it or by it, such as its not resolving.
  const others = (game.log?.entries ?? [])
    .filter(
      ({ tone, about, idle }) =>
        tone === "did-not" &&
        !idle?.ability &&
        about.some((each) => isObject(each) && objectOf(game, each).origin === origin),
    )
    .map(({ text, rules }): Finding => ({ weight: "told", text: text.slice(0, -1), rules }));
  const all = [...own, ...others.slice(0, MOST_FOR_AN_ABILITY)];
  if (all.length === 0)
    return [
      { weight: "worked", ...fact(`No ability of ${nameOf(game, id)} was kept from triggering or applying.`, "113.3") },
    ];
  return distinct(all)
    .sort(byWeight)
    .map(({ text, rules, weight, ability }) => ({ weight, ability, ...fact(`${text}.`, ...new Set(rules)) }));
}
