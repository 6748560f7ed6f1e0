/** Carries out an `attack` or a `block`. */

import { controllerOf, hasType } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import type { Answer, Decision } from "../../engine/decisions/ask.ts";
import { attempt, type Refusal, refusal, refuse } from "../../engine/illegal.ts";
import type { Id, PlayerId } from "../../engine/state/ids.ts";
import { apnapOrder, areOpponents } from "../../engine/state/players.ts";
import { isIn } from "../../engine/state/read.ts";
import type { ScenarioStep } from "../read/step.ts";
import { type Advice, adviser } from "./agent.ts";
import { Picker } from "./names.ts";
import type { Table } from "./table.ts";

type Declaration = Extract<ScenarioStep, { kind: "attack" | "block" }>;

/** One try at a declaration. With `orLegalPart`, what is illegal is reported and left out. */
interface Declaring {
  readonly table: Table;
  readonly by: PlayerId | undefined;
  readonly orLegalPart: boolean;
  /** The items of the step that some player's declaration has dealt with. */
  readonly dealtWith: Set<object>;
}

function reject({ table, orLegalPart }: Declaring, why: Refusal): [] {
  if (!orLegalPart) refuse(why);
  table.game.log?.didNot(why.reason, ...why.rules);
  return [];
}

/** The creature that a name means, of those that the declaring player or team has if it can be. */
function creature(
  { table, by }: Declaring,
  picker: Picker,
  name: string,
  candidates: readonly Id[],
  times: number,
): Id | undefined {
  const { game, names } = table;
  const own = candidates.filter((id) => by === undefined || controllerOf(game, id) === by);
  const holder = by === undefined ? name : `${nameOf(game, by)}'s ${name}`;
  const id = picker.next(names.everywhere(game, holder).length > 0 ? holder : name, own, times);
  return id !== undefined && isIn(game, id, "battlefield") && (by ?? controllerOf(game, id)) === controllerOf(game, id)
    ? id
    : undefined;
}

function attackers(
  declaring: Declaring,
  step: Declaration & { kind: "attack" },
  decision: Decision<"attackers">,
): Answer<"attackers"> {
  const { table, orLegalPart, dealtWith } = declaring;
  const [creatures, defenders] = [new Picker(table.game, table.names), new Picker(table.game, table.names)];
  const attacks = step.attacks.flatMap((item, at) => {
    if (dealtWith.has(item)) return [];
    dealtWith.add(item);
    const times = step.attacks.slice(at).filter(({ card }) => card === item.card).length;
    const attacker = creature(declaring, creatures, item.card, decision.candidates, times);
    if (attacker === undefined) return reject(declaring, refusal(`There is no ${item.card} to attack with.`, "508.1a"));
    const named = item.defender;
    const defender =
      named === undefined
        ? decision.defenders[0]
        : (defenders.meant(named, decision.defenders) ?? defenders.illegal(named));
    if (defender === undefined)
      return reject(declaring, refusal(`There is no ${named ?? "opponent"} to attack.`, "508.1b"));
    return [{ attacker, defender: defenders.take(defender) }];
  });
  return { attacks, orLegalPart };
}

function blockers(
  declaring: Declaring,
  step: Declaration & { kind: "block" },
  decision: Decision<"blockers">,
): Answer<"blockers"> {
  const { table, orLegalPart, dealtWith } = declaring;
  const { game, names } = table;
  const [creatures, attacking] = [new Picker(game, names), new Picker(game, names)];
  const isOwn = (id: Id): boolean =>
    isIn(game, id, "battlefield") && !areOpponents(game, decision.defending, controllerOf(game, id));
  const order = apnapOrder(game);
  const isStillToDeclare = (id: Id): boolean =>
    isIn(game, id, "battlefield") &&
    !isOwn(id) &&
    declaring.by === undefined &&
    order.indexOf(controllerOf(game, id)) > order.indexOf(decision.defending);
  const blocks = step.blocks.flatMap((item) => {
    const own = names.everywhere(game, item.card).filter(isOwn);
    const isOthers = declaring.by !== undefined && areOpponents(game, decision.defending, declaring.by);
    if (dealtWith.has(item) || own.length === 0 || isOthers) return [];
    const options = item.attacker.map((name) => names.among(game, name, decision.attackers));
    const able = own.filter((id) => decision.candidates.includes(id));
    const legal = able.filter((id) =>
      options.every((some) => some.some((attacker) => decision.canBlock(id, attacker))),
    );
    const likeliest = [legal, able, own.filter((id) => hasType(game, id, "Creature")), own].find(
      (ids) => ids.length > 0,
    );
    const times = step.blocks.filter((other) => other.card === item.card && !dealtWith.has(other)).length;
    const blocker = creatures.meant(item.card, likeliest ?? own, times);
    if (blocker === undefined) return [];
    const isSecondBest = legal.length === 0 || creatures.has(blocker);
    if (isSecondBest && names.everywhere(game, item.card).some(isStillToDeclare)) return [];
    dealtWith.add(item);
    creatures.take(blocker);
    return item.attacker.flatMap((name) => {
      const blockable = decision.attackers.filter((id) => decision.canBlock(blocker, id));
      const attacker =
        attacking.meant(name, blockable) ?? attacking.legal(name, decision.attackers) ?? attacking.illegal(name);
      if (attacker === undefined) return reject(declaring, refusal(`There is no ${name} to block.`, "509.1a"));
      return [{ blocker, attacker: attacking.take(attacker) }];
    });
  });
  return { blocks, orLegalPart };
}

/** Begins the step, which is about to begin. Undefined if it does not take place. */
function begin(table: Table, step: Declaration, orLegalPart: boolean): { refused?: Refusal } | undefined {
  const { game, names, agent, clock } = table;
  const declaring: Declaring = { table, by: names.player(game, step.by), orLegalPart, dealtWith: new Set() };
  const advice: Advice =
    step.kind === "attack"
      ? { attackers: (_game, decision) => attackers(declaring, step, decision) }
      : { blockers: (_game, decision) => blockers(declaring, step, decision) };
  agent.step = { given: adviser(advice) };
  let began = true;
  const refused = attempt(game, () => {
    began = clock.tick();
    for (const item of step.kind === "attack" ? step.attacks : step.blocks) {
      if (!began || declaring.dealtWith.has(item)) continue;
      const reason = `No ${step.kind === "attack" ? "attacking" : "defending"} player has ${item.card} to ${step.kind} with.`;
      reject(declaring, refusal(reason, step.kind === "attack" ? "508.1a" : "509.1a"));
    }
  });
  agent.step = undefined;
  return began || refused ? { refused } : undefined;
}

/** Goes to the next such step and declares. `told` is whether the explanation has the refusal already. */
export function declare(table: Table, step: Declaration): { refused?: Refusal; told?: boolean } {
  const { game, clock } = table;
  const wanted = step.kind === "attack" ? "attackers" : "blockers";
  const turn = step.at?.turn;
  const isTooLate = (): boolean => {
    const { number, upcoming, step: now } = game.state.turn;
    return turn !== undefined && (number > turn || (number === turn && now === "end" && !upcoming.includes(wanted)));
  };
  while (!game.state.over && !isTooLate()) {
    if (!clock.isAboutToBegin(wanted) || (turn !== undefined && clock.now.turn < turn)) {
      clock.tick();
      continue;
    }
    const result = begin(table, step, false);
    if (result?.refused && step.attempt) {
      const again = begin(table, step, true);
      return again?.refused ? again : { ...result, told: true };
    }
    if (result) return result;
    if (step.kind === "block" && !game.state.turn.upcoming.includes(wanted)) {
      return { refused: refusal("Nothing attacks, so there is no declare blockers step.", "508.8") };
    }
  }
  if (game.state.over) return { refused: refusal("The game is over.", "104.1") };
  return { refused: refusal(`Turn ${turn} has no further declare ${wanted} step.`, "506.1") };
}
