/** The combat that a clause speaks of, and the declarations that could be made in it. */

import { controllerOf, hasType } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { attackingCreatures } from "../../engine/combat/state.ts";
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { areOpponents } from "../../engine/state/players.ts";
import { permanents, playerOf } from "../../engine/state/read.ts";
import { STEPS } from "../../ir/terms.ts";
import { nameAmong } from "../../scenario/write/naming.ts";
import type { Written } from "../../scenario/write/written.ts";
import { actorOf, type Clause, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { hasPrinted } from "./card-facts.ts";
import { activeIn, inTurnOf, settled } from "./clock.ts";
import { assuming, type Draft, newEpisode, startingWith, turnsBetween, withGame, withSteps } from "./draft.ts";
import type { Stage } from "./stage.ts";

type Bound = Clause<Referent>;

const MOST_DECLARATIONS = 64;

export function attackingPlayer(stage: Stage, draft: Draft, clause: Bound): string | undefined {
  const trace = stage.trace(draft);
  const [id] =
    trace && clause.object ? denoted({ game: trace.resolved, names: trace.names, draft }, clause.object) : [];
  return (
    actorOf(clause) ??
    (trace && id !== undefined ? playerOf(trace.resolved, controllerOf(trace.resolved, id)).name : undefined)
  );
}

/** The turn of that player's next combat, and the draft from which it is reached. */
export function nextCombat(
  stage: Stage,
  draft: Draft,
  player: string,
  isThisTurn: boolean,
): { draft: Draft; turn: number } | undefined {
  const isBegun = draft.steps.length > 0 || draft.game.start !== undefined;
  const inTurn = isBegun ? (inTurnOf(stage, draft, player) ?? draft) : startingWith(draft, player);
  // A story that starts after its first main phase, for a Saga's sake, can still start before combat.
  const isLate = inTurn.game.start === undefined && stage.trace(inTurn)?.before.get(0)?.state.turn.step === "main2";
  const seated = isLate ? withGame(inTurn, { start: "turn 1 begin-combat" }) : inTurn;
  const game = stage.trace(seated)?.paused;
  if (!game) return undefined;
  const { number, step } = game.state.turn;
  const wait = turnsBetween(seated, activeIn(game), player);
  if (
    wait === 0 &&
    STEPS.indexOf(step) > STEPS.indexOf("begin-combat") &&
    !game.state.turn.upcoming.includes("attackers")
  )
    return undefined;
  if (wait > 0 && isThisTurn) return undefined;
  return { draft: wait > 0 ? assuming(seated, `${player} waits for their own turn.`) : seated, turn: number + wait };
}

/** One way to declare attackers or blockers, legal or not. */
export interface Declaration {
  /** Each creature, with what it attacks or blocks, in the game before the declaration. */
  readonly pairs: readonly (readonly [Id, Id])[];
  readonly game: Game;
  readonly draft: Draft;
}

function* declarations(
  stage: Stage,
  ready: Draft,
  sides: (game: Game) => [Id[], Id[]],
  step: (names: readonly (readonly [string, string])[]) => Written,
): Generator<Declaration> {
  const trace = stage.trace(ready);
  if (!trace?.isWhole) return;
  const game = trace.paused;
  const [creatures, targets] = sides(game);
  const name = (id: Id): string => nameAmong(game, trace.names, id, game.state.zones.flat());
  // Of creatures that stand for one entry of the set-up, it only matters how many do what.
  const isTwin = (one: Id, other: Id | undefined): boolean =>
    other !== undefined &&
    ready.placed.some(
      ({ label, entity }) =>
        !entity.card &&
        [one, other].every((id) => trace.names.hasLabel(game, id, label)) &&
        !JSON.stringify(ready.steps).includes(`"${label}"`),
    );
  let all: (readonly [Id, Id])[][] = [[]];
  for (const [at, creature] of creatures.entries()) {
    const twin = isTwin(creature, creatures[at - 1]) ? creatures[at - 1] : undefined;
    all = all.flatMap((pairs) => {
      const [last, aim = 0] = pairs.at(-1) ?? [];
      const open = twin === undefined ? targets : last === twin ? targets.slice(targets.indexOf(aim)) : [];
      return [pairs, ...open.map((target) => [...pairs, [creature, target] as const])];
    });
    if (all.length > MOST_DECLARATIONS)
      throw new NotUnderstood("There are too many possible declarations to try them all.");
  }
  for (const pairs of all.sort((a, b) => a.length - b.length)) {
    const declared = withSteps(
      newEpisode(ready),
      step(pairs.map(([creature, target]) => [name(creature), name(target)])),
    );
    yield { pairs, game, draft: { ...declared, isResponding: false } };
  }
}

const creaturesIn = (game: Game): Id[] => permanents(game).filter((id) => hasType(game, id, "Creature"));

/** "Alex attacks" leaves no doubt if Alex has one creature. */
export function onlyCreatureOf(stage: Stage, draft: Draft, player: string): string[] | undefined {
  const trace = stage.trace(draft);
  if (!trace) return undefined;
  const game = trace.paused;
  const own = creaturesIn(game).filter((id) => nameOf(game, controllerOf(game, id)) === player);
  return own.length === 1 ? own.map((id) => nameAmong(game, trace.names, id, game.state.zones.flat())) : undefined;
}

export function attacksBy(stage: Stage, draft: Draft, player: string, isThisTurn: boolean): Iterable<Declaration> {
  const combat = nextCombat(stage, settled(stage, draft), player, isThisTurn);
  if (!combat) return [];
  const sides = (game: Game): [Id[], Id[]] => {
    const { active } = game.state.turn;
    const isAttackable = (id: Id): boolean =>
      hasType(game, id, "Planeswalker") && areOpponents(game, active, controllerOf(game, id));
    return [
      creaturesIn(game).filter((id) => nameOf(game, controllerOf(game, id)) === player),
      [
        ...game.state.players.map(({ id }) => id).filter((id) => areOpponents(game, active, id)),
        ...permanents(game).filter(isAttackable),
      ],
    ];
  };
  const ready = settled(stage, withSteps(combat.draft, { at: `turn ${combat.turn} begin-combat` }));
  return declarations(stage, ready, sides, (names) => ({
    attack: names.map(([card, defender]) => ({ card, defender })),
  }));
}

/** Against the attackers that the draft has declared. No creature blocks more than one. */
export function blocksIn(stage: Stage, draft: Draft): Iterable<Declaration> {
  const sides = (game: Game): [Id[], Id[]] => [
    creaturesIn(game).filter((id) => areOpponents(game, game.state.turn.active, controllerOf(game, id))),
    [...attackingCreatures(game)],
  ];
  const ready = settled(stage, draft);
  if (stage.trace(ready)?.paused.state.turn.step !== "attackers") return [];
  if (draft.placed.some((card) => hasPrinted(card, "blocksMore")))
    throw new NotUnderstood("There are too many possible declarations to try them all.");
  return declarations(stage, ready, sides, (names) => ({
    block: names.map(([card, attacker]) => ({ card, attacker })),
  }));
}
