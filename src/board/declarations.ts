/** Attacks and blocks: who could be declared from here, and the step that declares them. */
import type { Game } from "../engine/game.ts";
import { objectOf } from "../engine/state/read.ts";
import { askingOf } from "../game/prompt.ts";
import { widened } from "../game/questions.ts";
import type { Names } from "../scenario/play/names.ts";
import { play } from "../scenario/play/play.ts";
import type { Table } from "../scenario/play/table.ts";
import type { ScenarioStep } from "../scenario/read/step.ts";
import { nameAlone } from "../scenario/write/naming.ts";
import type { Written } from "../scenario/write/written.ts";
import { answerOf, type Pair, pairsOf } from "./pairs.ts";
import type { PlayedScenario } from "./played-scenario.ts";
import type { Declaration, DeclarationKind } from "./scene.ts";
import { isMereCheck } from "./story.ts";

export interface Prospect extends Declaration {
  /** How many steps come before the declaration. One that was only just made is made again. */
  readonly at: number;
  /** Whom or what the creatures could be declared against, if nothing stood in their way. */
  readonly against: readonly number[];
  /** The players and permanents that are there by then. */
  readonly present: readonly number[];
  stepFor(pairs: readonly Pair[]): Written;
}

/** The declaration that is under way or is the next in this turn. */
export function prospectOf(
  played: PlayedScenario,
  here: number,
  table: Table,
  kind: DeclarationKind,
): Prospect | undefined {
  const { turn, marks, over } = table.game.state;
  const last = played.steps.slice(0, here).findLastIndex((step) => !isMereCheck(step));
  const made = played.steps[last];
  const amended = turn.step === kind && made?.kind === (kind === "attackers" ? "attack" : "block") ? made : undefined;
  const isAhead = turn.upcoming.includes(kind) && (kind === "attackers" || marks.combat?.joined === true);
  if (over || !(amended || isAhead || table.clock.isAboutToBegin(kind))) return undefined;
  const at = amended ? last : here;
  const empty: ScenarioStep =
    kind === "attackers"
      ? { kind: "attack", attacks: [], attempt: true }
      : { kind: "block", blocks: [], attempt: true };
  const creatures = new Map<number, Declaration["creatures"][number]>();
  const declared = new Map<number, Pair[]>();
  const against = new Set<number>();
  const called = new Map<number, string>();
  let isThere = false;
  const name = (game: Game, names: Names): void => {
    const all = [...against, ...game.state.zones.flat().filter((id) => objectOf(game, id).zone === "battlefield")];
    const candidates = [...new Set(all)];
    for (const id of candidates) called.set(id, nameAlone(game, names, id, candidates));
  };
  play(played.branch(at, amended ?? empty), {
    payments: played.playing.plan.payments,
    watcher: {
      pausesBefore(index) {
        isThere = index === at;
        return index > at;
      },
      hear({ game, names, decision: asked, answer: give }) {
        const [decision, answer] = [widened(asked), give()];
        const isIt = isThere && decision.kind === kind && game.state.turn.number === turn.number;
        const asking = isIt ? askingOf(game, decision, { knownNames: () => [] }) : undefined;
        if (!asking || !("creatures" in asking)) return answer;
        for (const each of asking.creatures) creatures.set(each.id, each);
        if (decision.kind === "attackers") for (const id of decision.defenders) against.add(id);
        if (decision.kind === "blockers") for (const id of decision.attackers) against.add(id);
        declared.set(decision.player, pairsOf(answer ?? decision.assumed));
        name(game, names);
        return answer;
      },
    },
  });
  if (against.size === 0) return undefined;
  const stepFor = (pairs: readonly Pair[]): Written => {
    const nameFor = (id: number): string => called.get(id) ?? "";
    const moment = amended?.at?.turn === undefined ? undefined : `turn ${amended.at.turn}`;
    if (kind === "attackers") {
      const attack = pairs.map(([creature, defender]) =>
        against.size === 1 ? nameFor(creature) : { card: nameFor(creature), defender: nameFor(defender) },
      );
      return { at: moment, attack };
    }
    const block = [...new Set(pairs.map(([creature]) => creature))].map((creature) => {
      const attackers = pairs.filter((pair) => pair[0] === creature).map((pair) => nameFor(pair[1]));
      return { card: nameFor(creature), attacker: attackers.length === 1 ? attackers[0] : attackers };
    });
    return { at: moment, block };
  };
  const now = answerOf(kind, [...declared.values()].flat());
  return {
    kind,
    at,
    creatures: [...creatures.values()],
    declared: now,
    against: [...against],
    present: [...called.keys()],
    stepFor,
  };
}
