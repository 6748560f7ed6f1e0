/** Attacking and blocking. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { attackingCreatures, blockingCreatures } from "../../engine/combat/state.ts";
import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { nameAmong } from "../../scenario/write/naming.ts";
import type { Value, Written } from "../../scenario/write/written.ts";
import { declarationAnswer } from "../answer/declarations.ts";
import { active, adjunct, bareNoun, clause, comma, noun, passive, question, whose } from "../grammar/categories.ts";
import { actorOf, type Clause, type Entity, entitiesOf, player, type Referent, SUBJECT, things } from "../meaning.ts";
import { eventMatches, type Match } from "../play/match.ts";
import { withDefenderWaived } from "../stage/allowances.ts";
import { hasPrinted, printedNodes } from "../stage/card-facts.ts";
import { activeIn, settled } from "../stage/clock.ts";
import { attackingPlayer, attacksBy, blocksIn, nextCombat, onlyCreatureOf } from "../stage/combat.ts";
import { assuming, type Draft, expecting, newEpisode, opponentIn, placementOf, withSteps } from "../stage/draft.ts";
import { namesFor } from "../stage/naming.ts";
import { placed, provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { on, TARGET } from "./core.ts";

type Bound = Clause<Referent>;

const isThisTurn = ({ times }: Bound): boolean => times?.some(({ kind }) => kind === "this turn") ?? false;

/** 506.5 */
const isAloneIfSaid =
  (creatures: typeof attackingCreatures) =>
  ({ position }: Match, { manner }: Bound): boolean =>
    !manner?.isAlone || creatures(position.game).length === 1;

/** All attackers are declared at once, and so are all blockers, so one that is told later joins the last step. */
function joined(draft: Draft, key: "attack" | "block", more: readonly Value[]): Draft | undefined {
  const last = draft.steps.at(-1);
  const earlier = last?.[key];
  return Array.isArray(earlier)
    ? { ...draft, steps: [...draft.steps.slice(0, -1), { ...last, [key]: [...earlier, ...more] }] }
    : undefined;
}

function* attackingToo(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  for (const ready of provide(stage, draft, clause)) {
    const [attackers, [defender] = []] = [clause.object, clause.other].map((each) => namesFor(stage, ready, each));
    const both =
      attackers && defender
        ? joined(
            ready,
            "attack",
            attackers.map((card) => ({ card, defender })),
          )
        : undefined;
    if (both) yield* stage.check(both);
  }
}

function* attacking(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (clause.negated || clause.means) return yield* byItself(stage, draft, clause);
  for (const provided of provide(stage, draft, { ...clause, details: undefined })) {
    const player = attackingPlayer(stage, provided, clause);
    const combat =
      player === undefined ? undefined : nextCombat(stage, settled(stage, provided), player, isThisTurn(clause));
    if (!combat || player === undefined) continue;
    const attackers = clause.object
      ? namesFor(stage, combat.draft, clause.object)
      : onlyCreatureOf(stage, combat.draft, player);
    const [defender, second] = clause.other ? (namesFor(stage, combat.draft, clause.other) ?? []) : [];
    if (!attackers || second !== undefined || (clause.other && defender === undefined)) continue;
    const step: Written = {
      at: `turn ${combat.turn}`,
      attack: attackers.map((card) => (defender === undefined ? card : { card, defender })),
    };
    const declared = { ...withSteps(newEpisode(combat.draft), step), isResponding: false };
    const [further] = clause.details?.filter(({ verb }) => verb === ATTACK) ?? [];
    const rest = [...(clause.details ?? []), ...(clause.purposes ?? [])].filter((each) => each !== further);
    for (const legal of further ? attackingToo(stage, declared, further) : stage.check(declared))
      yield* stage.tellAll(legal, rest);
  }
}

/** A player who chooses the attackers in another's turn declares that player's creatures. */
function forActivePlayer(stage: Stage, draft: Draft, clause: Bound): Bound {
  const chooses = draft.placed.some((card) => card.player === actorOf(clause) && hasPrinted(card, "choosesAttackers"));
  const game = chooses ? stage.trace(draft)?.paused : undefined;
  return game ? { ...clause, doer: player(activeIn(game)) } : clause;
}

export const ATTACK: EventVerb = {
  name: "attack",
  roles: {
    object: { wants: "creature", zones: ["battlefield"] },
    other: { zones: ["battlefield"], holder: "opponent" },
  },
  says: "{object} attacks {other}",
  rule: "508.1",
  seenIn: on("attack", ({ attacker, defender, player }) => ({ object: attacker, other: defender, player })),
  fits: isAloneIfSaid(attackingCreatures),
  ways: attacking,
  answers(stage, draft, asked, mood) {
    const clause = forActivePlayer(stage, draft, asked);
    return declarationAnswer(stage, draft, clause, mood, function* (then) {
      const [ready] = provide(stage, then, { ...clause, details: undefined });
      const attacker = ready && attackingPlayer(stage, ready, clause);
      if (ready && attacker !== undefined) yield* attacksBy(stage, ready, attacker, isThisTurn(clause));
    });
  },
};

const plainCreature = ({ placed: { length } }: Draft): Entity => ({
  key: -1 - length,
  qualities: [{ kind: "type", type: "Creature" }],
  count: 1,
  isGiven: false,
  relatives: [],
});

/** There is no block without an attack, so one is supplied if none is told. */
function* withAttack(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (draft.steps.some(({ attack }) => attack !== undefined)) return yield draft;
  const [blocker] = entitiesOf(clause.object);
  const [attacker] = entitiesOf(clause.other);
  const game = isThisTurn(clause) ? stage.trace(draft)?.paused : undefined;
  const defender = actorOf(clause) ?? (blocker && (placementOf(draft, blocker)?.player ?? blocker.whose));
  const opponent =
    game && activeIn(game) !== defender ? activeIn(game) : draft.players.find((name) => name !== defender);
  const isKnown = attacker && defender === undefined && (placementOf(draft, attacker) ?? attacker.whose);
  const doer = opponent === undefined || isKnown ? undefined : player(opponent);
  if (clause.other) {
    const attack = { verb: ATTACK, doer, object: clause.other };
    yield* attacking(stage, draft, attack);
    for (const ready of provide(stage, draft, attack))
      for (const allowed of withDefenderWaived(stage, ready, clause.other)) yield* attacking(stage, allowed, attack);
    return;
  }
  const verb = { ...ATTACK, roles: { object: { ...ATTACK.roles.object, introduces: true } } };
  yield* attacking(stage, assuming(draft, `${opponent} attacks with a plain creature.`), {
    verb,
    doer,
    object: things(plainCreature(draft)),
  });
}

function withBlockers(stage: Stage, draft: Draft, clause: Bound): Iterable<Draft> {
  const game = stage.trace(draft)?.paused;
  const defending = draft.players.find((name) => game && name !== activeIn(game));
  return provide(stage, draft, { ...clause, doer: clause.doer ?? player(defending ?? ""), details: undefined });
}

/** "Can it be blocked?" with no blocker in view. A plain one shows the answer only where no blocker at all may. */
function withPlainBlockers(stage: Stage, draft: Draft): Draft {
  const game = stage.trace(draft)?.paused;
  const defender = draft.players.find((name) => game && name !== activeIn(game)) ?? "";
  const isUnblockable = draft.placed.some((card) =>
    printedNodes(card, "cantBeBlocked").some((node) =>
      Object.entries(node).every(([key, value]) => key === "kind" || key === "affected" || value === undefined),
    ),
  );
  if (!isUnblockable || draft.placed.some(({ player: holder, zone }) => holder === defender && zone === "battlefield"))
    return draft;
  return placed(stage, draft, plainCreature(draft), { zone: "battlefield", player: defender });
}

function* blocking(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (clause.negated) {
    const declared = draft.steps.at(-1)?.block ? draft : withSteps(draft, { at: "blockers" });
    return yield* stage.check(expecting(declared, [clause], draft.episode));
  }
  const defender = actorOf(clause) ?? opponentIn(draft, draft.players[0] ?? "");
  if (
    !clause.object &&
    !clause.means &&
    stage.maySupplyCause &&
    !draft.placed.some((each) => each.player === defender && each.zone === "battlefield")
  ) {
    const blocked = {
      ...clause,
      doer: player(defender),
      object: things({ ...plainCreature(draft), key: Number.MAX_SAFE_INTEGER }),
    };
    if (draft.steps.some(({ attack }) => attack !== undefined))
      return yield* blocking(stage, assuming(draft, `${defender} blocks with a plain creature.`), blocked);
  }
  if (!draft.steps.some(({ attack }) => attack !== undefined)) {
    for (const attacked of withAttack(stage, draft, clause)) yield* blocking(stage, attacked, clause);
    return;
  }
  for (const provided of withBlockers(stage, draft, clause)) {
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
      clause.object ? namesFor(stage, ready, clause.object) : onlyCreatureOf(stage, ready, actorOf(clause) ?? ""),
      clause.other ? namesFor(stage, ready, clause.other) : only,
    ];
    if (!blockers || !attackers) continue;
    const step = { block: blockers.map((card) => ({ card, attacker: attackers })) };
    const declared = (stage.maySupplyCause && joined(provided, "block", step.block)) || withSteps(ready, step);
    for (const legal of stage.check({ ...declared, isResponding: false }))
      yield* stage.tellAll(legal, [...(clause.details ?? []), ...(clause.purposes ?? [])]);
  }
}

/** The creature that the story has had something make a requirement about (509.1c), which is for its attack. */
function lureIn({ placed: all, expected }: Draft): Referent | undefined {
  const [aimed, second] = expected.filter(({ clause }) => clause.verb === TARGET);
  return !second && all.some((card) => hasPrinted(card, "mustBeBlocked")) ? aimed?.clause.object : undefined;
}

export const BLOCK: EventVerb = {
  name: "block",
  roles: {
    object: { wants: "creature", zones: ["battlefield"] },
    other: { wants: "creature", zones: ["battlefield"], holder: "opponent", isOpponents: true },
  },
  says: "{object} blocks {other}",
  rule: "509.1",
  seenIn: on("block", ({ blocker, attacker }, game) => ({
    object: blocker,
    other: attacker,
    player: controllerOf(game, blocker),
  })),
  fits: isAloneIfSaid(blockingCreatures),
  ways: blocking,
  answers: (stage, draft, clause, mood) =>
    declarationAnswer(stage, draft, clause, mood, function* (then) {
      // What must block depends on what attacks, so no attacker is made up for that.
      const isOpen = mood === "must" && !clause.other && !then.steps.some(({ attack }) => attack !== undefined);
      const other = isOpen ? lureIn(then) : clause.other;
      const [attacked] = isOpen && !other ? [] : withAttack(stage, then, { ...clause, other });
      const [ready] = attacked ? withBlockers(stage, attacked, clause) : [];
      if (ready)
        yield* blocksIn(
          stage,
          mood === "can" && !clause.object && !clause.wordIsAsked ? withPlainBlockers(stage, ready) : ready,
        );
    }),
};

export const FIGHT: EventVerb = {
  name: "fight",
  roles: {
    object: { wants: "creature", zones: ["battlefield"] },
    other: { wants: "creature", zones: ["battlefield"], holder: "opponent" },
  },
  says: "{object} fights",
  effect: ({ other }) => other && "Target creature fights another target creature.",
  rule: "701.14a",
  seenIn: (scene) => {
    const fighters = on("fight", ({ object }) => ({ object }))(scene);
    return fighters.map((one) => ({ ...one, other: (fighters.find((each) => each !== one) ?? one).object }));
  },
};

const declarationWord = words({
  "(attacks|attack options|attacking options)": ATTACK,
  "(blocks|block options|blocking options)": BLOCK,
});
const party = opt(bareNoun);

export const combatVerbs: Text = [
  specific(
    rule(
      active,
      t`${words({ attack: ATTACK, block: BLOCK })} ${bareNoun} with ${noun} and ${bareNoun} with ${noun}`,
      (verb, other, object, secondOther, second) => ({
        verb,
        doer: SUBJECT,
        object,
        other,
        details: [{ verb, doer: SUBJECT, object: second, other: secondOther }],
      }),
    ),
  ),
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
  rule(active, t`(declare|make|assign) no blockers|blocks`, () => ({ verb: BLOCK, doer: SUBJECT, negated: true })),
  rule(active, t`declare any blockers|blocks`, () => ({ verb: BLOCK, doer: SUBJECT })),
  rule(clause, t`no blockers|blocks be declared|made`, () => ({ verb: BLOCK, negated: true })),
  rule(clause, t`(there be no blocks|nobody blocks|no one blocks)`, () => ({ verb: BLOCK, negated: true })),
  rule(passive, t`block ${opt(t`by ${noun}`)}`, (object) => ({
    verb: BLOCK,
    other: SUBJECT,
    object: object ?? undefined,
  })),
  rule(
    active,
    t`(declare|assign) ${noun} as [a] blocker|blockers ${opt(t`for|of|to ${bareNoun}`)}`,
    (object, other) => ({ verb: BLOCK, doer: SUBJECT, object, other: other ?? undefined }),
  ),
  rule(passive, t`declare as [a] ${words({ attacker: ATTACK, blocker: BLOCK })}`, (verb) => ({
    verb,
    object: SUBJECT,
  })),
  rule(
    active,
    t`(double block|double-block|chump block|chump-block|chump) ${bareNoun} with ${noun}`,
    (other, object) => ({ verb: BLOCK, doer: SUBJECT, object, other }),
  ),
  rule(active, t`(go|be) unblocked`, () => ({ verb: BLOCK, other: SUBJECT, negated: true })),
  rule(
    adjunct,
    t`(alone|by itself|on its own)`,
    () => (said) => (said.verb === ATTACK || said.verb === BLOCK ? { ...said, manner: { isAlone: true } } : undefined),
  ),
  rule(question, t`what be ${whose} (legal|possible|available) ${declarationWord}`, (doer, verb) => ({
    kind: "can",
    clause: { verb, doer, wordIsAsked: true },
  })),
  rule(question, t`what be the (legal|possible|available) ${declarationWord}`, (verb) => ({
    kind: "can",
    clause: { verb, wordIsAsked: true },
  })),
  rule(question, t`what|which [legal] ${declarationWord} (can|could) ${bareNoun} make|declare`, (verb, doer) => ({
    kind: "can",
    clause: { verb, doer, wordIsAsked: true },
  })),
  rule(question, t`what|which ${declarationWord} be legal|possible`, (verb) => ({
    kind: "can",
    clause: { verb, wordIsAsked: true },
  })),
  rule(
    question,
    t`how (can|could|may|must) ${bareNoun} ${words({ "(attack|declare attackers)": ATTACK, "(block|declare blockers)": BLOCK })}`,
    (doer, verb) => ({ kind: "can", clause: { verb, doer, wordIsAsked: true } }),
  ),
  rule(active, t`fight ${party}`, (other) => ({ verb: FIGHT, object: SUBJECT, other: other ?? undefined })),
  rule(clause, t`there be no (blockers|blocks)`, () => ({ verb: BLOCK, negated: true })),
  rule(active, t`attack ${party} with only ${bareNoun}`, (other, object) =>
    object.kind === "thing" && object.count === 1
      ? { verb: ATTACK, doer: SUBJECT, object, other: other ?? undefined, manner: { isAlone: true } }
      : undefined,
  ),
  rule(active, t`attack ${noun} ${comma} with ${noun}`, (other, _comma, object) =>
    other.kind === "thing" && other.relatives.length > 0 ? { verb: ATTACK, doer: SUBJECT, object, other } : undefined,
  ),

  rule(
    question,
    t`what be ${whose} (legal|possible|available) (choices|options) for ${words({ "attacking|attackers|attacks": ATTACK, "blocking|blockers|blocks": BLOCK })}`,
    (doer, verb) => ({ kind: "can", clause: { verb, doer, wordIsAsked: true } }),
  ),
  rule(
    active,
    t`attack with ${bareNoun} at ${bareNoun} and ${bareNoun} at ${bareNoun}`,
    (object, other, second, secondOther) => ({
      verb: ATTACK,
      doer: SUBJECT,
      object,
      other,
      details: [{ verb: ATTACK, doer: SUBJECT, object: second, other: secondOther }],
    }),
  ),
  rule(active, t`declare a attack with ${noun}`, (object) => ({ verb: ATTACK, doer: SUBJECT, object })),
  rule(active, t`declare no attackers|attacks`, () => ({ verb: ATTACK, doer: SUBJECT, negated: true })),
  rule(active, t`leave ${noun} unblocked`, (other) => ({ verb: BLOCK, doer: SUBJECT, other, negated: true })),
  specific(
    rule(
      active,
      t`${words({ attack: ATTACK, block: BLOCK })} ${bareNoun} and ${bareNoun} with ${bareNoun} (each|apiece)`,
      (verb, other, secondOther, object) =>
        object.kind === "thing" && object.determiner === "a"
          ? {
              verb,
              doer: SUBJECT,
              object,
              other,
              details: [{ verb, doer: SUBJECT, object: { ...object, determiner: "another" }, other: secondOther }],
            }
          : undefined,
    ),
  ),
];
