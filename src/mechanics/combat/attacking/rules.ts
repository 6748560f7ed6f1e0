import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits, fitsIfGiven, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { inspect, select, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor, someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, whole } from "../../../engine/characteristics/words/wording.ts";
import { DEFENDING } from "../../../engine/combat/effects.ts";
import { enterAttacking, noticeArrival } from "../../../engine/combat/enter.ts";
import { blockedWith } from "../../../engine/combat/events.ts";
import { removeFromCombat } from "../../../engine/combat/remove.ts";
import {
  attackingCreatures,
  attackOf,
  blockOf,
  defenders,
  defendingPlayerFor,
  defendingPlayers,
  isAttacking,
  isCombatPhase,
} from "../../../engine/combat/state.ts";
import { type Context, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { activePlayers, isActive } from "../../../engine/state/players.ts";
import { exists, marksOf, objectOf, playerOf } from "../../../engine/state/read.ts";
import { markObject, markPlayer } from "../../../engine/state/write.ts";
import type { Filter } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import { STEPS } from "../../../ir/terms.ts";
import { blockedOnlyBy, blockNow, unblock } from "./changed-blocks.ts";

export { combatPatterns } from "./patterns.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    /** What was declared as an attacker in the last turn of theirs that is over. */
    lastAttackers: readonly GameEvent<"attack">[];
  }
}

const distinct = (ids: readonly Id[]): Id[] => [...new Set(ids)];

/** The objects that an ability may be speaking of, the likeliest first. */
function likelyReferents(ctx: Context): (readonly Id[])[] {
  const host = objectOf(ctx.game, ctx.source).attachedTo;
  const [candidate, attached] = [ctx.candidate, host].map((id) => (id === null ? [] : [id]));
  return [
    recall(ctx, "object").entities,
    recall(ctx, "other").entities,
    candidate ?? [],
    [ctx.source],
    attached ?? [],
    flat(ctx.targets),
  ];
}

/** 508.5a: the controller picks one on resolution. Until then, or where a target settles it, any of them will do. */
function someDefendingPlayer(ctx: Context): readonly PlayerId[] {
  const { game, stackObject, controller: player } = ctx;
  const candidates = defendingPlayers(game);
  const parts = (stackObject !== null && objectOf(game, stackObject).stack?.parts) || [];
  const isSettled = parts.some(({ instructions }) => kindsIn(instructions.targets).has("defendingPlayer"));
  if (candidates.length < 2 || ctx.cantChoose || game.state.priority !== null || parts.length === 0 || isSettled)
    return candidates;
  const about = (): string => `the defending player for ${nameOf(game, ctx.source)}`;
  const chosen = askEntities(game, { purpose: "choose", player, about, candidates, min: 1, max: 1, rule: "508.5a" });
  remember(ctx, DEFENDING, outcomeOf(chosen));
  return chosen;
}

/** 508.5 */
function defendingPlayer(ctx: Context): readonly PlayerId[] {
  const { game } = ctx;
  const given = ctx.memory[DEFENDING];
  if (given) return given.entities;
  const groups = likelyReferents(ctx);
  const defending = (ids: readonly Id[]): PlayerId[] =>
    distinct(flatMap(ids, (id) => marksOf(game, id).defendingPlayer ?? []));
  const attacked = (id: Id): boolean => marksOf(game, id).attackingOnTurn === game.state.turn.number;
  const [subjects = []] = groups;
  const options = [subjects.filter(attacked)];
  if (isCombatPhase(game)) {
    options.push(
      ...groups.map((ids) => ids.filter((id) => isAttacking(game, id))),
      ...groups.map((ids) => ids.filter(attacked)),
    );
  }
  return options.map(defending).find((players) => players.length > 0) ?? someDefendingPlayer(ctx);
}

function attackingPlayer(ctx: Context): readonly PlayerId[] {
  const { game } = ctx;
  if (!isCombatPhase(game)) return [];
  const attackers = likelyReferents(ctx)
    .map((ids) => flatMap(ids, (id) => (isAttacking(game, id) ? [id] : (blockOf(game, id)?.attackers ?? []))))
    .find((ids) => ids.length > 0);
  return attackers ? distinct(attackers.map((id) => controllerOf(game, id))) : activePlayers(game);
}

/** One that has left the battlefield counts only where the text names it, as last known information (608.2h). */
function someFits(ctx: Context, filter: Filter, ids: readonly Id[] = []): boolean {
  const isNamed = filter.kind === "is" && filter.of.kind !== "each";
  return ids.some((id) => (isNamed || exists(ctx.game, id)) && fits(ctx, filter, id));
}

function reselect(ctx: Context, id: ObjectId, playersOnly = false): boolean {
  const { game } = ctx;
  const attack = attackOf(game, id);
  if (!attack) return false;
  const candidates = playersOnly ? defendingPlayers(game) : defenders(game);
  const about = (): string => `what ${nameOf(game, id)} is attacking`;
  const [defender] = askEntities(game, {
    purpose: "choose",
    player: ctx.actor,
    about,
    candidates,
    min: 1,
    max: 1,
    rule: "508.7",
  });
  if (defender === undefined) return false;
  game.log?.say(`${nameOf(game, id)} is now attacking ${nameOf(game, defender)}.`, "508.7a");
  markObject(game, id, { attack: { ...attack, defender }, defendingPlayer: defendingPlayerFor(game, defender) });
  return true;
}

function rememberAttackers(game: Game): void {
  const lastAttackers = eventsThisTurn(game.state.history, "attack");
  for (const { id, marks } of game.state.players) {
    if (isActive(game, id) && lastAttackers.length + (marks.lastAttackers?.length ?? 0) > 0)
      markPlayer(game, id, { lastAttackers });
  }
}

export const attacking = {
  selectors: {
    defendingPlayer: { reads: ["anything"], select: defendingPlayer },
    attackingPlayer: { reads: ["anything"], select: attackingPlayer },
    attackedBy: {
      reads: ["combat"],
      select: (ctx, node) =>
        distinct(flatMap(inspect(ctx, node.attacker), (id) => attackOf(ctx.game, id)?.defender ?? [])),
    },
    protectorOf: {
      reads: ["marks"],
      select: (ctx, node) =>
        distinct(flatMap(inspect(ctx, node.battle), (id) => marksOf(ctx.game, id).protector ?? [])),
    },
  },
  filters: {
    attacking: {
      reads: ["combat"],
      isLocal: true,
      test: (ctx, { defender }, id) => {
        const attack = attackOf(ctx.game, id);
        return (
          attack !== undefined && (!defender || (attack.defender !== null && fits(ctx, defender, attack.defender)))
        );
      },
      words: (ctx, { defender }) =>
        defender ? ["is", whole`attacking ${someone(ctx, defender)}`] : ["adjective", "attacking"],
    },
    blocking: {
      reads: ["combat"],
      isLocal: true,
      test: (ctx, { attacker }, id) => {
        const block = blockOf(ctx.game, id);
        return block !== undefined && (!attacker || someFits(ctx, attacker, block.attackers));
      },
      words: (ctx, { attacker }) =>
        attacker ? ["is", whole`blocking ${someone(ctx, attacker)}`] : ["adjective", "blocking"],
    },
    blockedBy: {
      reads: ["combat"],
      test: (ctx, node, id) => someFits(ctx, node.blocker, attackOf(ctx.game, id)?.blockers),
      words: (ctx, { blocker }) => ["is", whole`blocked by ${someone(ctx, blocker)}`],
    },
    blocked: {
      reads: ["combat"],
      test: (ctx, node, id) => attackOf(ctx.game, id)?.blocked === node.blocked,
      words: (_ctx, { blocked }) => ["adjective", blocked ? "blocked" : "unblocked", "509.1h"],
    },
    beingAttacked: {
      reads: ["anything"],
      test: (ctx, node, id) =>
        attackingCreatures(ctx.game).some(
          (attacker) => attackOf(ctx.game, attacker)?.defender === id && fitsIfGiven(ctx, node.by, attacker),
        ),
      words: (ctx, { by }) => ["is", by ? whole`being attacked by ${someone(ctx, by)}` : "being attacked"],
    },
    protectedBy: {
      reads: ["marks"],
      test: (ctx, node, id) => {
        const protector = marksOf(ctx.game, id).protector;
        return protector !== undefined && includes(ctx, node.player, protector);
      },
      words: (ctx, { player }) => ["is", whole`protected by ${namesFor(ctx, player, "or")}`, "310.9"],
    },
    attackedLastTurn: {
      reads: ["anything"],
      test: (ctx, node, id) =>
        (playerOf(ctx.game, controllerOf(ctx.game, id)).marks.lastAttackers ?? []).some(
          (event) => (event.attacker === id || event.player === id) && fitsIfGiven(ctx, node.defender, event.defender),
        ),
      words: (ctx, { defender }) => [
        "was",
        whole`attacking${defender ? whole` ${someone(ctx, defender)}` : ""} in that player's last turn`,
      ],
    },
    beingDeclared: {
      reads: ["anything"],
      test: (ctx, _node, id) => ctx.game.state.marks.combat?.declaring.includes(id) ?? false,
      words: () => ["is", "being declared as an attacker", "508.1f"],
    },
  },
  conditions: {
    blockersDeclared: {
      reads: ["anything"],
      holds: ({ game }) => game.state.marks.combat?.blockersDeclared ?? false,
      words: (ctx, node) => fact(`blockers have ${holds(ctx, node) ? "" : "not "}been declared`, "506.7"),
    },
    beforeStep: {
      reads: ["anything"],
      holds: ({ game }, { step, thisCombat }) => {
        const reached = thisCombat ? [] : eventsThisTurn(game.state.history, "stepBegins").map((event) => event.step);
        return [game.state.turn.step, ...reached].every((each) => STEPS.indexOf(each) < STEPS.indexOf(step));
      },
      words: (ctx, node) => fact(`that point of the turn has ${holds(ctx, node) ? "not " : ""}been reached`, "506.7"),
    },
  },
  effects: {
    removeFromCombat: {
      run: (ctx, { of, unblocksUnless }) =>
        outcomeOf(
          selectPermanents(ctx, of).filter((id) => {
            const freed = unblocksUnless ? blockedOnlyBy(ctx, id, unblocksUnless) : [];
            const wasInCombat = removeFromCombat(ctx.game, id);
            for (const attacker of freed) unblock(ctx.game, attacker);
            return wasInCombat;
          }),
        ),
      phrase: () => "remove it from combat",
    },
    blockNow: { run: blockNow, phrase: () => "have it block" },
    becomeBlocked: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = distinct(flatMap(selectPermanents(ctx, node.of), (id) => blockedWith(game, id))).filter(
          (id) => isAttacking(game, id) && !attackOf(game, id)?.blocked,
        );
        for (const id of ids) game.log?.say(`${nameOf(game, id)} becomes blocked.`, "509.1h");
        return { events: ids.map((attacker) => ({ kind: "becomeBlocked", attacker })) };
      },
      phrase: null,
    },
    joinAttack: {
      run: (ctx, node) => {
        const { game } = ctx;
        const defender = select(ctx, node.defender);
        const ids = selectPermanents(ctx, node.of).filter((id) => !isAttacking(game, id));
        for (const id of ids) {
          enterAttacking(game, id, defender, controllerOf(game, id));
          noticeArrival(game, id);
        }
        noticeChanges(game);
        return outcomeOf(ids);
      },
      phrase: null,
    },
    reselectDefender: {
      run: (ctx, node) => outcomeOf(selectPermanents(ctx, node.of).filter((id) => reselect(ctx, id, node.playersOnly))),
      phrase: () => "choose again what it is attacking",
    },
  },
  hooks: {
    stepEnds: onlyWhen({ steps: ["cleanup"] }, rememberAttackers),
  },
} satisfies Mechanic;
