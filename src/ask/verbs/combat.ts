/** Attacking and blocking. */

import { nameAmong } from "../../board/naming.ts";
import type { Written } from "../../board/written.ts";
import { playerOf } from "../../engine/state/read.ts";
import { controllerOf } from "../../engine/view/view.ts";
import { STEPS } from "../../ir/terms.ts";
import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, noun, passive } from "../grammar/categories.ts";
import { actorOf, type Clause, entitiesOf, type Referent, SUBJECT } from "../meaning.ts";
import { denoted } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { activeIn, settled } from "../stage/clock.ts";
import { assuming, type Draft, expecting, newEpisode, placementOf, startingWith, withSteps } from "../stage/draft.ts";
import { namesFor } from "../stage/naming.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

type Bound = Clause<Referent>;

function attackingPlayer(stage: Stage, draft: Draft, clause: Bound): string | undefined {
  const trace = stage.trace(draft);
  const [id] =
    trace && clause.object ? denoted({ game: trace.resolved, names: trace.names, draft }, clause.object) : [];
  return (
    actorOf(clause) ??
    (trace && id !== undefined ? playerOf(trace.resolved, controllerOf(trace.resolved, id)).name : undefined)
  );
}

/** The turn of that player's next combat, and the draft from which it is reached. */
function nextCombat(
  stage: Stage,
  draft: Draft,
  player: string,
  isThisTurn: boolean,
): { draft: Draft; turn: number } | undefined {
  const seated = draft.steps.length === 0 && draft.game.start === undefined ? startingWith(draft, player) : draft;
  const game = stage.trace(seated)?.paused;
  if (!game) return undefined;
  const { number, step } = game.state.turn;
  const { players } = seated;
  const wait = (players.indexOf(player) - players.indexOf(activeIn(game)) + players.length) % players.length;
  if (
    wait === 0 &&
    STEPS.indexOf(step) > STEPS.indexOf("begin-combat") &&
    !game.state.turn.upcoming.includes("attackers")
  )
    return undefined;
  if (wait > 0 && isThisTurn) return undefined;
  return { draft: wait > 0 ? assuming(seated, `${player} waits for their own turn.`) : seated, turn: number + wait };
}

function* attacking(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (clause.negated || clause.means) return yield* byItself(stage, draft, clause);
  for (const provided of provide(stage, draft, { ...clause, details: undefined })) {
    const player = attackingPlayer(stage, provided, clause);
    const combat =
      player === undefined
        ? undefined
        : nextCombat(
            stage,
            settled(stage, provided),
            player,
            clause.times?.some(({ kind }) => kind === "this turn") ?? false,
          );
    if (!combat || player === undefined) continue;
    const own = combat.draft.placed.filter(
      (each) => each.player === player && each.zone === "battlefield" && each.printed.power !== undefined,
    );
    // "Alex attacks" leaves no doubt if Alex has one creature.
    const attackers = clause.object
      ? namesFor(stage, combat.draft, clause.object)
      : own.length === 1 && own[0]?.count === 1
        ? [own[0].label]
        : undefined;
    const [defender, second] = clause.other ? (namesFor(stage, combat.draft, clause.other) ?? []) : [];
    if (!attackers || second !== undefined || (clause.other && defender === undefined)) continue;
    const step: Written = {
      at: `turn ${combat.turn}`,
      attack: attackers.map((card) => (defender === undefined ? card : { card, defender })),
    };
    const declared = { ...withSteps(newEpisode(combat.draft), step), isResponding: false };
    for (const legal of stage.check(declared))
      yield* stage.tellAll(legal, [...(clause.details ?? []), ...(clause.purposes ?? [])]);
  }
}

const ATTACK: EventVerb = {
  name: "attack",
  roles: {
    object: { wants: "creature", zones: ["battlefield"] },
    other: { zones: ["battlefield"], holder: "opponent" },
  },
  says: "{object} attacks {other}",
  rule: "508.1",
  seenIn: on("attack", ({ attacker, defender, player }) => ({ object: attacker, other: defender, player })),
  ways: attacking,
};

function* blocking(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const hasAttack = draft.steps.some(({ attack }) => attack !== undefined);
  if (!hasAttack && clause.other && !clause.negated) {
    const [blocker] = entitiesOf(clause.object);
    const defender = actorOf(clause) ?? (blocker && (placementOf(draft, blocker)?.player ?? blocker.whose));
    const doer: Referent | undefined =
      defender === undefined
        ? undefined
        : { kind: "players", names: draft.players.filter((name) => name !== defender).slice(0, 1), join: "and" };
    for (const attacked of attacking(stage, draft, { verb: ATTACK, doer, object: clause.other }))
      yield* blocking(stage, attacked, clause);
    return;
  }
  if (clause.negated)
    return yield* stage.check(expecting(withSteps(draft, { at: "blockers" }), [clause], draft.episode));
  const defending: Referent = { kind: "players", names: draft.players.slice(1, 2), join: "and" };
  for (const provided of provide(stage, draft, { ...clause, doer: clause.doer ?? defending, details: undefined })) {
    const ready = settled(stage, provided);
    const trace = stage.trace(ready);
    const attacks = trace
      ? eventMatches(trace, { verb: ATTACK }, { from: ready.steps.findLastIndex(({ attack }) => attack !== undefined) })
      : [];
    const all = attacks.flatMap(({ object }) => object ?? []);
    const only =
      trace && all.length === 1
        ? all.map((id) => nameAmong(trace.paused, trace.names, id, trace.paused.state.zones.flat()))
        : undefined;
    const [blockers, attackers] = [
      clause.object && namesFor(stage, ready, clause.object),
      clause.other ? namesFor(stage, ready, clause.other) : only,
    ];
    if (!blockers || !attackers) continue;
    const step = { block: blockers.map((card) => ({ card, attacker: attackers })) };
    for (const legal of stage.check({ ...withSteps(ready, step), isResponding: false }))
      yield* stage.tellAll(legal, [...(clause.details ?? []), ...(clause.purposes ?? [])]);
  }
}

const BLOCK: EventVerb = {
  name: "block",
  roles: {
    object: { wants: "creature", zones: ["battlefield"] },
    other: { wants: "creature", zones: ["battlefield"], holder: "opponent" },
  },
  says: "{object} blocks {other}",
  rule: "509.1",
  seenIn: on("block", ({ blocker, attacker }, game) => ({
    object: blocker,
    other: attacker,
    player: controllerOf(game, blocker),
  })),
  ways: blocking,
};

const FIGHT: EventVerb = {
  name: "fight",
  roles: { object: { wants: "creature" } },
  says: "{object} fights",
  rule: "701.14a",
  seenIn: (scene) => {
    const fighters = on("fight", ({ object }) => ({ object }))(scene);
    return fighters.map((one) => ({ ...one, other: (fighters.find((each) => each !== one) ?? one).object }));
  },
};

const party = opt(bareNoun);

export const combatVerbs: Text = [
  rule(active, t`attack|swing [at] ${party} with ${noun}`, (other, object) => ({
    verb: ATTACK,
    doer: SUBJECT,
    object,
    other: other ?? undefined,
  })),
  rule(active, t`declare ${noun} as [a] attacker|attackers`, (object) => ({ verb: ATTACK, doer: SUBJECT, object })),
  rule(active, t`attack|swing ${party}`, (other) => ({ verb: ATTACK, object: SUBJECT, other: other ?? undefined })),
  rule(active, t`block ${party} with ${noun}`, (other, object) => ({
    verb: BLOCK,
    doer: SUBJECT,
    object,
    other: other ?? undefined,
  })),
  rule(active, t`block ${party}`, (other) => ({ verb: BLOCK, object: SUBJECT, other: other ?? undefined })),
  rule(active, t`declare no blockers`, () => ({ verb: BLOCK, doer: SUBJECT, negated: true })),
  rule(passive, t`block ${opt(t`by ${noun}`)}`, (object) => ({
    verb: BLOCK,
    other: SUBJECT,
    object: object ?? undefined,
  })),
  rule(active, t`fight ${party}`, (other) => ({ verb: FIGHT, object: SUBJECT, other: other ?? undefined })),
];
