/** The question as a scenario's checks: how the cards and players that it asks about stand at the end. */

import { hasKeyword } from "../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { holderOf, sizeOf } from "../../game/describe.ts";
import type { Filter } from "../../ir/filter.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import type { Written } from "../../scenario/write/written.ts";
import { playersOf, ROLES } from "../meaning.ts";
import { hasQualities } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { everyObject } from "../verbs/core.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import type { Finding } from "./finding.ts";
import { castOf, originsOf } from "./stretches.ts";

const MOST_CHECKS = 4;

function qualityCheck(game: Game, id: ObjectId, filter: Filter): Written {
  if (filter.kind === "not") return qualityCheck(game, id, filter.of);
  if (filter.kind === "tapped") return { tapped: objectOf(game, id).tapped };
  if (filter.kind === "keyword") return { [hasKeyword(game, id, filter.keyword) ? "has" : "lacks"]: filter.keyword };
  const key = hasQualities(game, id, [filter]) ? "is" : "isNot";
  if (filter.kind === "color") return { [key]: COLOR_NAMES[filter.color] };
  return filter.kind === "type" ? { [key]: filter.type } : filter.kind === "subtype" ? { [key]: filter.subtype } : {};
}

function objectCheck({ final: game, names }: Trace, id: ObjectId, qualities: readonly Filter[]): Written {
  const { zone, counters } = objectOf(game, id);
  const place = {
    card: names.labelOf(game, id) ?? characteristicsOf(game, id).name,
    player: nameOf(game, holderOf(game, id)),
  };
  if (zone !== "battlefield") return { ...place, zone: zone === "outside" ? "sideboard" : zone };
  const pt = sizeOf(game, id);
  return Object.assign(
    { ...place, ...(pt ? { pt } : {}), ...(Object.keys(counters).length > 0 ? { counters: { ...counters } } : {}) },
    ...qualities.map((filter) => qualityCheck(game, id, filter)),
  );
}

function triggerChecks(trace: Trace, asked: ReadonlySet<ObjectId>): Written[] {
  const { final, names, scenes } = trace;
  const sources = scenes.flatMap(({ notice }) => (notice.kind === "triggered" ? notice.triggered.frame.source : []));
  const labels = new Set([...asked].flatMap((id) => names.labelOf(final, id) ?? []));
  return [...labels].map((label) => ({
    triggered: label,
    count: sources.filter((id) => names.labelOf(final, id) === label).length,
  }));
}

function playerChecks({ trace: { final, before }, clause }: Finding): Written[] {
  const named = clause ? ROLES.flatMap((role) => playersOf(clause[role])) : [];
  const says = clause?.verb.says ?? "";
  return final.state.players.flatMap(({ id, name: player, life, status }): Written[] => {
    const isNamed = named.includes(player);
    const hasChanged = life !== before.get(0)?.state.players[id]?.life;
    if (/ the game/.test(says) || (!clause && status === "lost")) return [{ player, lost: status === "lost" }];
    if (/ draws /.test(says))
      return isNamed ? [{ player, zone: "hand", count: objectsIn(final, "hand", id).length }] : [];
    return (clause ? /\b(life|damage)\b/.test(says) && (isNamed || hasChanged) : hasChanged) ? [{ player, life }] : [];
  });
}

export function checksOf(finding: Finding): Written[] {
  const { trace, clause, focus } = finding;
  const { final } = trace;
  const asked = focus.length > 0 || clause ? originsOf(trace, focus) : castOf(trace).named;
  if (clause?.verb === TRIGGER) return triggerChecks(trace, asked).slice(0, MOST_CHECKS);
  const objects = everyObject(final).filter((id) => {
    const { origin, nature, phasedOut, faceDown } = objectOf(final, id);
    return (
      asked.has(origin) &&
      !castOf(trace).filler.has(origin) &&
      !phasedOut &&
      (nature === "card" || (nature === "token" && !faceDown))
    );
  });
  const all = [...playerChecks(finding), ...objects.map((id) => objectCheck(trace, id, clause?.qualities ?? []))];
  return [...new Map(all.map((check) => [JSON.stringify(check), check])).values()].slice(0, MOST_CHECKS);
}
