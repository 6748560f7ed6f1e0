import { DECLARED_ATTACKERS } from "../../ir/combat.ts";
import { CREATURE, permanentsWith } from "../characteristics/by-trait.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { listed, nameOf, namesOf, sourceOf } from "../characteristics/words/names.ts";
import { ask, askOne, askYesNo } from "../decisions/ask.ts";
import { choicesAhead } from "../decisions/choose.ts";
import { execute } from "../effects/execute.ts";
import { isPossible } from "../effects/possible.ts";
import type { GameEvent } from "../events/event.ts";
import { commit, perform } from "../events/perform.ts";
import { routinely } from "../explanation.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { activePlayers, isActive } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import { attackConstraints } from "./attack-rules.ts";
import { type Constraints, grouped, obeyed, type Pair, violations } from "./constraints.ts";
import { payTotalCosts, totalCostsOf } from "./costs.ts";
import { affecting } from "./effects.ts";
import type { Attack } from "./events.ts";
import { makeDeclaration, requiredDeclaration } from "./legality.ts";
import { canBeInCombat, updateCombat } from "./state.ts";

declare module "../decisions/ask.ts" {
  interface DecisionKinds {
    /** `defenders` has the next opponent first. With `orLegalPart`, an illegal answer is mended and not refused. */
    attackers: {
      question: {
        candidates: readonly ObjectId[];
        defenders: readonly Id[];
        canAttack(attacker: ObjectId, defender: Id): boolean;
      };
      answer: { attacks: readonly Attack[]; orLegalPart?: boolean };
    };
  }
}

const asAttack = ({ actor, target }: Pair): Attack => ({ attacker: actor, defender: target });

const asPair = ({ attacker, defender }: Attack): Pair => ({ actor: attacker, target: defender });

function attackText(game: Game, pairs: readonly Pair[]): string[] {
  return [...grouped(pairs, "target")].map(
    ([defender, own]) =>
      `${namesOf(
        game,
        own.map((pair) => pair.actor),
      )} ${own.length > 1 ? "attack" : "attacks"} ${nameOf(game, defender)}`,
  );
}

/** 508.1g */
function payOptionalCosts(game: Game, attackers: readonly ObjectId[]): void {
  const options = affecting(game, "asItAttacks");
  if (options.isEmpty) return;
  const declared = { done: true, entities: attackers, amount: attackers.length };
  for (const { ctx: own, node } of flatMap(attackers, (id) => options(id))) {
    const ctx = { ...own, cantChoose: false, memory: { ...own.memory, [DECLARED_ATTACKERS]: declared } };
    if (!isPossible(ctx, node.effect)) continue;
    const about = (): string => `whether to pay the optional cost of ${sourceOf(ctx)}`;
    const leadsTo = (): readonly Id[] => choicesAhead(ctx, node.effect);
    if (askYesNo(game, { purpose: "pay", player: ctx.controller, about, leadsTo, rule: "508.1g" }))
      execute(ctx, node.effect);
  }
}

/** 508.1f to 508.1j */
function tapAndPay(game: Game, pairs: readonly Pair[]): void {
  for (const text of game.log ? attackText(game, pairs) : []) game.log?.sayOf("attack", `${text}.`, "508.1");
  const attackers = pairs.map((pair) => pair.actor);
  updateCombat(game, { declaring: attackers });
  const spared = affecting(game, "attacksWithoutTapping");
  const tapping = game.rules.hooks.tapsToAttack.reduce<readonly ObjectId[]>(
    (sofar, hook) => hook(game, sofar),
    spared.isEmpty ? attackers : attackers.filter((id) => spared(id).length === 0),
  );
  const taps = tapping.map((object): GameEvent => ({ kind: "tap", object, player: controllerOf(game, object) }));
  routinely(game, ["701.26a"], () => perform(game, taps));
  const totals = totalCostsOf(game, "attack", pairs);
  payOptionalCosts(game, attackers);
  payTotalCosts(game, "attack", totals);
}

/** The creatures that could obey a requirement by attacking, at no cost (508.1d). */
function compelledAmong(game: Game, wanted: readonly Attack[], required: readonly Pair[]): Id[] {
  const constraints = attackConstraints(game, [...wanted.map(asPair), ...required]);
  const compels = (pair: Pair): boolean =>
    constraints.obstacles(pair).length === 0 &&
    !constraints.hasCost(pair) &&
    obeyed({ ...constraints, quotas: [] }, [pair]).length > 0;
  return [...constraints.actors.keys()].filter((actor) =>
    [...constraints.targets.keys()].some((target) => compels({ actor, target })),
  );
}

/** 508.1b, 508.1d: where another player has chosen the creatures, the active player says what they attack, and may decline a cost. */
function aimedBy(game: Game, player: PlayerId, constraints: Constraints, attacks: readonly Attack[]): Attack[] {
  let pairs = attacks.map(asPair);
  for (const pair of pairs.slice()) {
    const { actor } = pair;
    const aimedAt = (target: Id): Pair[] => pairs.map((each) => (each === pair ? { actor, target } : each));
    const isAsGood = (target: Id): boolean =>
      constraints.obstacles({ actor, target }).length === 0 &&
      violations(constraints, aimedAt(target)).length === 0 &&
      obeyed(constraints, aimedAt(target)).length >= obeyed(constraints, pairs).length;
    const options = [
      pair.target,
      ...[...constraints.targets.keys()].filter((target) => target !== pair.target && isAsGood(target)),
    ];
    const target = askOne(game, player, () => `what ${nameOf(game, actor)} attacks`, options) ?? pair.target;
    const about = (): string => `whether to pay for ${nameOf(game, actor)} to attack`;
    const isDeclined =
      constraints.hasCost({ actor, target }) && !askYesNo(game, { purpose: "pay", player, about, rule: "508.1d" });
    pairs = isDeclined ? pairs.filter((each) => each !== pair) : aimedAt(target);
  }
  return pairs.map(asAttack);
}

function mightAttack(game: Game, id: ObjectId): boolean {
  return !objectOf(game, id).tapped && isActive(game, controllerOf(game, id));
}

/** 508.1, 805.10b */
export function declareAttackers(game: Game): void {
  const [player] = activePlayers(game);
  if (
    player === undefined ||
    (game.agent.hearsOnlyChoices && !permanentsWith(game, CREATURE).some((id) => mightAttack(game, id)))
  )
    return;
  const plain = attackConstraints(game, []);
  const required = requiredDeclaration(plain);
  // An attack that is required may bring on the requirements that wait for one.
  const constraints = required.length > 0 ? attackConstraints(game, required) : plain;
  const minimal = required.length > 0 ? requiredDeclaration(constraints) : required;
  const assumed = { attacks: minimal.map(asAttack) };
  const chooser = inForce(game, "choosesAttackers").at(-1)?.ctx.controller ?? player;
  const chosen = ask<"attackers">(
    game,
    {
      kind: "attackers",
      player: chooser,
      about: () => "attackers",
      candidates: [...constraints.actors.keys()],
      defenders: [...constraints.targets.keys()],
      canAttack: (actor, target) => constraints.obstacles({ actor, target }).length === 0,
      assumed,
      // Attacking with nothing is not worth a remark.
      forced: minimal.length === 0,
      rule: "508.1d",
    },
    () => listed(attackText(game, minimal)),
  );
  const answer =
    chooser === player ? chosen : { ...chosen, attacks: aimedBy(game, player, constraints, chosen.attacks) };
  if (chosen === assumed && game.log) {
    for (const { reason, rules } of obeyed(constraints, minimal).map((why) => why())) game.log.say(reason, ...rules);
  }
  if (answer.attacks.length === 0 && minimal.length === 0) return;
  const compelled = constraints.hasRequirements ? compelledAmong(game, answer.attacks, required) : [];
  const pairs = makeDeclaration(
    game,
    {
      asked: constraints.hasRequirements ? undefined : constraints,
      constraints: (wanted) => attackConstraints(game, [...wanted, ...required]),
      pay: (chosen) => tapAndPay(game, chosen),
    },
    {
      pairs: answer.attacks.map(asPair),
      orLegalPart: answer.orLegalPart ?? false,
    },
  );
  // 508.1k
  const declaration = pairs
    .filter(({ actor }) => canBeInCombat(game, actor) && isActive(game, controllerOf(game, actor)))
    .map(asAttack);
  const { combat } = game.state.marks;
  if (!combat) return;
  updateCombat(game, { declaring: [], joined: combat.joined || declaration.length > 0 });
  const followUps = game.rules.hooks.attackersChosen.map((hook) => hook(game, declaration));
  const events = declaration.map(
    ({ attacker, defender }): GameEvent => ({
      kind: "attack",
      attacker,
      defender,
      player: controllerOf(game, attacker),
      declaration,
      combat: combat.timestamp,
      required: compelled.includes(attacker),
    }),
  );
  commit(game, events);
  for (const followUp of followUps) followUp();
}
