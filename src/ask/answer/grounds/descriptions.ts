/** Why a card that is asked about is, or is not, what another card's text describes. */

import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { baseOf, characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { filterFact } from "../../../engine/characteristics/words/facts.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { clausesOf, description } from "../../../engine/characteristics/words/nouns.ts";
import { whereIn } from "../../../engine/characteristics/words/zones.ts";
import { type Context, contextFor, contextOf, type Frame } from "../../../engine/context.ts";
import type { Game } from "../../../engine/game.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf, permanents } from "../../../engine/state/read.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import { PERMANENT_TYPES } from "../../../ir/terms.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Scene } from "../../play/trace.ts";
import { everyObject } from "../../verbs/core.ts";
import type { Finding } from "../finding.ts";
import { bearingOf } from "../relevance/bearing.ts";
import { castOf, eventsIn } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** Text that is at work at some moment, with the context in which it is read. */
interface Reading {
  readonly ctx: Context;
  readonly text: unknown;
}

/** These can't be judged outside the instruction that they belong to. */
export const UNSETTLED = ["recall", "recalled", "target", "choose", "named"];

/** The outermost descriptions of objects, but for those in abilities that it grants or creates. */
function filtersIn(game: Game, text: unknown): Filter[] {
  const isFilter = (node: { readonly kind?: unknown }): node is Filter =>
    `${node.kind}` in game.rules.filters && !(`${node.kind}` in game.rules.effects) && !("text" in node);
  const found: Filter[] = [];
  contains(text, (node) => {
    if (node.kind === "gainAbilities" || node.kind === "delayed") return "skip";
    for (const field of ["filter", "object", "spell", "target", "on"]) {
      const value = node[field];
      if (typeof value === "object" && value !== null && isFilter(value)) found.push(value);
    }
    return isFilter(node) && "skip";
  });
  return found.filter((filter) => !UNSETTLED.some((kind) => kindsIn(filter).has(kind)));
}

function onStack(game: Game, id: ObjectId): Reading[] {
  const { stack } = objectOf(game, id);
  return stack
    ? [
        reading(
          game,
          stack.frame,
          stack.parts.map(({ instructions }) => instructions),
        ),
      ]
    : [];
}

const reading = (game: Game, frame: Frame, text: unknown): Reading => ({ ctx: contextOf(game, frame, true), text });

/** What picks out objects in that scene: a trigger's event, the targets that are chosen, or the resolving instructions. */
function readingsAt(scene: Scene): Reading[] {
  const { notice, game, earlier, cause } = scene;
  if (notice.kind === "triggered") return [reading(game, notice.triggered.frame, notice.triggered.ability.event)];
  const targeting = eventsIn(scene, "target").map(({ by }) => by);
  if (targeting.length > 0) return targeting.flatMap((id) => onStack(game, id));
  const stacked = [
    ...eventsIn(scene, "cast").map(({ spell }) => spell),
    ...eventsIn(scene, "activate").flatMap(({ object }) => object ?? []),
  ];
  if (stacked.length > 0) return stacked.flatMap((id) => onStack(game, id));
  return cause !== undefined && isObject(cause) ? onStack(earlier?.game ?? game, cause) : [];
}

/** The clauses that a look at the card does not settle at once. */
function isTelling(game: Game, clause: Filter, id: ObjectId): boolean {
  const object = objectOf(game, id);
  if (clause.kind === "ownedBy") return object.zone === "battlefield" && object.owner !== controllerOf(game, id);
  if (clause.kind === "not") return clause.of.kind !== "is" && isTelling(game, clause.of, id);
  if (clause.kind === "type" || clause.kind === "subtype" || clause.kind === "or") {
    const [now, printed] = [characteristicsOf(game, id), baseOf(object)];
    return now.types.join() !== printed.types.join() || now.subtypes.length !== printed.subtypes.length;
  }
  return !["in", "controlledBy", "card", "is", "spell", "opponent", "player"].includes(clause.kind);
}

function qualifying(finding: Finding): Ground[] {
  const { asked, causes } = bearingOf(finding);
  const triggers = causes.flatMap(({ scenes }) => scenes.filter(({ notice }) => notice.kind === "triggered"));
  return [...new Set([...finding.scenes, ...triggers])].flatMap((scene) =>
    readingsAt(scene).flatMap(({ ctx, text }) => {
      const { game, source } = ctx;
      const memory = scene.notice.kind === "triggered" ? Object.values(scene.notice.triggered.frame.memory) : [];
      const candidates = everyObject(game).filter(
        (id) =>
          (asked.has(objectOf(game, id).origin) || memory.some(({ entities }) => entities.includes(id))) &&
          castOf(finding.trace).spoken.has(objectOf(game, id).origin) &&
          objectOf(game, id).origin !== objectOf(game, source).origin,
      );
      return filtersIn(game, text).flatMap((filter) =>
        candidates.flatMap((id): Ground[] => {
          const clauses = fits(ctx, filter, id) ? clausesOf(filter).filter((each) => isTelling(game, each, id)) : [];
          const facts = clauses.flatMap((clause) => filterFact(ctx, clause, id) ?? []);
          if (facts.length === 0) return [];
          const so = listed(facts.map((each) => each.text)).replaceAll(` and ${nameOf(game, id)} `, " and ");
          const words = `${so}, which is what ${nameOf(game, source)} asks for`;
          const rules = facts.flatMap((each) => each.rules);
          const isLegendary = clauses.some(({ kind }) => kind === "supertype");
          const own = isLegendary ? "205.4a" : scene.notice.kind === "triggered" ? "603.2" : "608.2c";
          return [groundAt(scene, "usual", [source, id], words, ...rules, own)];
        }),
      );
    }),
  );
}

/** The named cards' static abilities, and their instructions as they resolve. */
function everyReading({ trace, scenes }: Finding): { scene: Scene; reading: Reading }[] {
  const isNamed = (game: Game, id: ObjectId): boolean => castOf(trace).named.has(objectOf(game, id).origin);
  return trace.scenes.flatMap((scene) => {
    const { notice, game } = scene;
    if (notice.kind !== "resolving" && scene !== scenes[0]) return [];
    const statics = permanents(game).flatMap((id) =>
      characteristicsOf(game, id).abilities.flatMap((ability) =>
        ability.kind === "static"
          ? {
              ctx: { ...contextFor(game, id, controllerOf(game, id), ability), cantChoose: true },
              text: ability.effects,
            }
          : [],
      ),
    );
    const stack = notice.kind === "resolving" ? objectOf(game, notice.object).stack : null;
    const own = stack
      ? [
          reading(
            game,
            stack.frame,
            stack.parts.map(({ instructions }) => ({ ...instructions, targets: [] })),
          ),
        ]
      : [];
    return [...statics, ...own]
      .filter(({ ctx }) => isNamed(game, ctx.source))
      .map((each) => ({ scene, reading: each }));
  });
}

/** 109.2: a type by itself means a permanent, and "spell" something on the stack. */
function elsewhere(finding: Finding): Ground[] {
  const { trace } = finding;
  const { asked, agents } = bearingOf(finding);
  const wasEver = (origin: ObjectId, zone: string): boolean =>
    trace.final.state.objects.some((each) => each.origin === origin && each.zone === zone);
  return everyReading(finding).flatMap(({ scene, reading: { ctx, text } }) => {
    const { game, source } = ctx;
    const resolving = scene.cause === undefined ? undefined : objectOf(game, scene.cause);
    const acting = resolving?.stack?.ability ? objectOf(game, resolving.stack.frame.source) : undefined;
    return filtersIn(game, text).flatMap((filter) => {
      const clauses = clausesOf(filter);
      const isOfSpells = clauses.some(({ kind }) => kind === "spell");
      const isOfPermanents = clauses.some((each) => each.kind === "in" && each.zone === "battlefield");
      const types = allOf(...clauses.filter((each) => /^(type|subtype|or)$/.test(each.kind)));
      const noun =
        kindsIn(types).has("type") || kindsIn(types).has("subtype") ? description(ctx, types, true) : undefined;
      if (noun === undefined || !(isOfSpells || isOfPermanents)) return [];
      return everyObject(game).flatMap((id): Ground[] => {
        const { origin, zone, nature } = objectOf(game, id);
        // Of a spell that has resolved, it is as it last was that counts (608.2h).
        const isUnaffected = (): boolean =>
          acting?.origin === origin &&
          acting.zone !== "battlefield" &&
          !acting.base.types.some((type) => PERMANENT_TYPES.includes(type)) &&
          characteristicsOf(game, acting.id).abilities.length === acting.base.abilities.length;
        const isAway = isOfSpells
          ? zone !== "stack" && isUnaffected()
          : !wasEver(origin, "battlefield") && zone !== "hand" && zone !== "library";
        const isMeant =
          (asked.has(origin) || agents.has(origin) || isOfSpells) && origin !== objectOf(game, source).origin;
        if (nature !== "card" || !isMeant || !isAway || !fits(ctx, types, id)) return [];
        const only = isOfSpells ? `${noun} only while they are spells on the stack` : `only ${noun} on the battlefield`;
        const words = `${nameOf(game, source)} means ${only}, and ${nameOf(game, id)} is ${whereIn(zone)}`;
        return [
          {
            ...groundAt(scene, "deciding", [source, id], words, isOfSpells ? "109.2b" : "109.2"),
            at: undefined,
            isOfBystander: true,
          },
        ];
      });
    });
  });
}

/** 611.2a: the target of a lasting effect is no longer what could have been targeted. */
function outgrown({ trace }: Finding): Ground[] {
  const { resolved: game } = trace;
  return trace.scenes.flatMap((scene) => {
    const id = scene.notice.kind === "resolving" ? scene.notice.object : undefined;
    const stack = id === undefined ? null : objectOf(scene.game, id).stack;
    const isLasting = stack && game.state.effects.some(({ frame }) => frame.stackObject === id);
    if (!isLasting || id === undefined) return [];
    const ctx = contextOf(game, stack.frame, true);
    return stack.parts.flatMap(({ instructions, targets }) =>
      instructions.targets.flatMap(({ filter }, slot) => {
        const telling = clausesOf(filter).filter(
          (each) =>
            /^(measures|tapped|keyword|color|not)$/.test(each.kind) &&
            !UNSETTLED.some((kind) => kindsIn(each).has(kind)),
        );
        const isChanged = (target: Id): boolean =>
          isIn(game, target, "battlefield") &&
          !fits(ctx, allOf(...telling), target) &&
          fits(contextOf(scene.game, stack.frame, true), allOf(...telling), target);
        return (targets[slot] ?? []).filter(isChanged).map(
          (target): Ground => ({
            text: `What ${nameOf(game, id)} can target is not checked again once it has resolved, so its effect on ${nameOf(game, target)} lasts.`,
            rules: ["611.2a", "608.2b"],
            about: [id, target],
            force: "deciding",
          }),
        );
      }),
    );
  });
}

export function descriptionGrounds(finding: Finding): Ground[] {
  return [...outgrown(finding), ...qualifying(finding), ...elsewhere(finding)];
}
