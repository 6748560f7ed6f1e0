/** Why an ability could not even be tried: its source has lost it, or is never there when a player has priority. */
import { activationsOf } from "../../../engine/casting/offered-actions.ts";
import { characteristicsOf, controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { attackingCreatures, blockingCreatures } from "../../../engine/combat/state.ts";
import type { Game } from "../../../engine/game.ts";
import { isManaAbility } from "../../../engine/mana/abilities.ts";
import { type Id, isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { COMBAT_STEPS } from "../../../ir/terms.ts";
import { contains } from "../../../oracle/tree.ts";
import { type Clause, entitiesOf, type Referent, things } from "../../meaning.ts";
import { denoted } from "../../play/denote.ts";
import { entriesIn, scenesIn } from "../../play/trace.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { provide } from "../../stage/provide.ts";
import type { Stage } from "../../stage/stage.ts";
import { focusOf } from "../facts.ts";
import type { Attempt, Obstacle } from "./attempt.ts";

type Bound = Clause<Referent>;

/** What has the ability that the clause is to use. */
function sourceIn({ means, verb, object }: Bound): Referent | undefined {
  return means ?? ("stacks" in verb && verb.stacks === "ability" ? object : undefined);
}

/** Nothing could be tried, because an effect has taken the permanent's abilities away. */
export function withoutAbility(stage: Stage, { draft: told, clause, failures }: Attempt): Obstacle | undefined {
  const source = sourceIn(clause);
  const [entity] = entitiesOf(source);
  const onBattlefield = { ...clause.verb, roles: { object: { zones: ["battlefield"] as const } } };
  const [draft] = provide(stage, told, { verb: onBattlefield, doer: clause.doer, object: source });
  const trace = draft && failures.length === 0 ? stage.trace(draft) : undefined;
  if (!draft || !trace || !entity || !source || clause.times?.some(({ kind }) => kind !== "afterwards"))
    return undefined;
  const game = trace.resolved;
  const [id, second] = denoted({ game, names: trace.names, draft }, things(entity))
    .filter(isObject)
    .filter((each) => isIn(game, each, "battlefield"));
  if (id === undefined || second !== undefined) return undefined;
  const left = activationsOf(game, id);
  if (objectOf(game, id).faceDown && source.kind === "ability" && source.which.word === "turn face up") {
    const text =
      "Face up, it would have no morph or disguise cost, and it is no manifested creature card, so it can't be turned face up that way.";
    return left.length === 0 && entity.card ? { trace, reasons: [{ text, rules: ["702.37e", "701.40b"] }] } : undefined;
  }
  const printed = faceOf(entity)?.abilities.filter((each) => contains(each, ({ kind }) => kind === "activated")) ?? [];
  const now = characteristicsOf(game, id).abilities;
  if (printed.length === 0 || printed.some((each) => now.some(({ text }) => text === each.text))) return undefined;
  if (left.some(({ ability }) => ability?.kind !== "activated" || !isManaAbility(ability))) return undefined;
  const layers = trace.entries.filter(
    ({ about, rules }) => about.includes(id) && rules.some((rule) => rule.startsWith("613.1")),
  );
  const lost = { text: `${nameOf(game, id)} does not have that ability now.`, rules: ["613.1"] };
  return { trace, reasons: [...layers.slice(-1).map(({ text, rules }) => ({ text, rules })), lost] };
}

/** 704.3: it enters and is gone again before anybody has priority. */
export function neverThere(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const source = sourceIn(clause);
  const trace = stage.trace(draft);
  if (!trace || !source) return undefined;
  const { names } = trace;
  const there = scenesIn(trace, draft.episode).filter(({ game }) =>
    denoted({ game, names, draft }, source).some((id) => objectsIn(game, "battlefield").includes(id)),
  );
  const isBrief =
    there.length > 0 &&
    !there.some(({ notice }) => notice.kind === "passes") &&
    there.every(({ cause }) => cause !== undefined);
  const isGone = !denoted({ game: trace.resolved, names, draft }, source).some((id) =>
    objectsIn(trace.resolved, "battlefield").includes(id),
  );
  const death = entriesIn(trace, draft.episode).find(
    ({ rules, about }) =>
      rules.some((rule) => rule.startsWith("704.5")) &&
      about.some((id) => focusOf(trace, { verb: clause.verb, object: source }).includes(id)),
  );
  if (!isBrief || !isGone || !death) return undefined;
  return {
    trace,
    reasons: [
      { text: `${death.text} That is before any player gets priority.`, rules: [...death.rules, "704.3", "117.5"] },
    ],
  };
}

/** 601.2h: it left the battlefield as part of a cost, and nobody has priority while a cost is paid. */
export function paidAway(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const { object, verb, times = [] } = clause;
  const trace = stage.trace(draft);
  const last = draft.steps.at(-1);
  const needsPermanent =
    /^(destroy|kill|sacrifice|tap|activate)$/.test(verb.name) && times.some(({ kind }) => kind === "response");
  const before = trace?.before.get(draft.steps.length - 1);
  if (!trace || !before || !needsPermanent || (last?.cast ?? last?.activate) === undefined) return undefined;
  const [entity] = entitiesOf(object);
  const onBattlefield = (game: Game): Id[] =>
    entity
      ? denoted({ game, names: trace.names, draft }, things(entity)).filter((id) => isIn(game, id, "battlefield"))
      : [];
  const [was] = onBattlefield(before);
  if (was === undefined || onBattlefield(trace.paused).length > 0) return undefined;
  const text = `${nameOf(before, was)} has left the battlefield as the cost was paid, and no player gets priority until it has been.`;
  return { trace, reasons: [{ text, rules: ["601.2h", ...(last?.activate ? ["602.2b"] : []), "117.3c"] }] };
}

/** 508.1, 509.1: attackers and blockers are declared all at once, and that is over. */
export function declaredAlready(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const { verb, object, times } = clause;
  const trace =
    object && /^(attack|block)$/.test(verb.name) && times?.every(({ kind }) => kind === "this turn") !== false
      ? stage.trace(draft)
      : undefined;
  if (!trace || !object) return undefined;
  const game = trace.resolved;
  const { step, upcoming, active } = game.state.turn;
  const ids = denoted({ game, names: trace.names, draft }, object).filter((id) => isIn(game, id, "battlefield"));
  const isAttack = verb.name === "attack";
  const isOver =
    COMBAT_STEPS.indexOf(step) >= COMBAT_STEPS.indexOf(isAttack ? "attackers" : "blockers") &&
    !upcoming.includes("attackers");
  const isOut = (id: Id): boolean =>
    (controllerOf(game, id) === active) === isAttack &&
    ![...attackingCreatures(game), ...blockingCreatures(game)].includes(id);
  if (!isOver || ids.length === 0 || !ids.every(isOut)) return undefined;
  const text = `${isAttack ? "Attackers" : "Blockers"} are all declared at once as that step begins, which is over in this combat.`;
  return { trace, reasons: [{ text, rules: [isAttack ? "508.1" : "509.1"] }] };
}
