import { facesToPlay } from "../../src/engine/casting/faces.ts";
import { activationsOf } from "../../src/engine/casting/offered-actions.ts";
import { eventsThisTurn } from "../../src/engine/characteristics/evaluate/history.ts";
import type { Agent, Decision } from "../../src/engine/decisions/ask.ts";
import type { Game } from "../../src/engine/game.ts";
import { LimitReached } from "../../src/engine/illegal.ts";
import { addToPool, setPool } from "../../src/engine/mana/pool.ts";
import { objectOf, objectsIn } from "../../src/engine/state/read.ts";
import { addCard } from "../../src/engine/state/setup.ts";
import { sortAbilities } from "../../src/engine/state/sorted-abilities.ts";
import { updateObject } from "../../src/engine/state/write.ts";
import { type Action, takeAction } from "../../src/engine/turn/actions.ts";
import { proceedToPriority } from "../../src/engine/turn/turn.ts";
import type { CompiledCard } from "../../src/ir/card.ts";
import { MANA_TYPES, type Step } from "../../src/ir/terms.ts";
import { type PropName, propsFor, richBoard } from "./board.ts";
import { brokenInvariant } from "./invariants.ts";

export interface Exercised {
  /** It was cast or played. */
  readonly played: boolean;
  /** Its spell, activated and triggered abilities, and how many of them resolved. */
  readonly abilities: number;
  readonly resolved: number;
  /** A crash or a broken invariant. */
  readonly fault?: string;
  readonly game: Game;
}

const PLENTY = MANA_TYPES.flatMap((type) => Array.from({ length: 8 }, () => type));
const LAST_TURN = 3;

/** Says yes, takes as much as is offered, and aims the props at the card. */
function eagerAgent(isSubject: (game: Game, id: number) => boolean): Agent {
  const answer = (game: Game, decision: Decision) => {
    switch (decision.kind) {
      case "yesNo":
        return decision.purpose !== "phyrexian" && (decision.purpose === "may" || game.state.clock % 3 > 0);
      case "number":
        return Math.min(decision.max, Math.max(decision.min, 2));
      case "option":
        return decision.purpose === "way" ? game.state.clock % decision.options.length : undefined;
      case "entities": {
        const aimed = decision.purpose === "target" && decision.player === 1 && decision.max === 1;
        const subject = aimed ? decision.candidates.filter((id) => isSubject(game, id)) : [];
        if (subject.length > 0) return subject.slice(0, 1);
        const others = decision.candidates.filter((id) => !isSubject(game, id));
        // An assumed answer of something is known to be legal, where one picked here might not add up.
        const isFree = decision.purpose === "target" || decision.max === 1 || decision.assumed.length === 0;
        const picked = others.slice(-1);
        const fits = decision.min <= 1 && decision.max >= 1 && picked.length > 0 && decision.allows?.(picked) !== false;
        return isFree && fits ? picked : undefined;
      }
      case "attackers": {
        const defender = 1 - decision.player;
        return { attacks: decision.candidates.map((attacker) => ({ attacker, defender })), orLegalPart: true };
      }
      case "blockers": {
        const blockers = decision.candidates.filter((id) => isSubject(game, id) || objectOf(game, id).base.power === 1);
        const blocks = blockers.flatMap((blocker) =>
          decision.attackers
            .filter((each) => decision.canBlock(blocker, each))
            .slice(-1)
            .map((attacker) => ({ blocker, attacker })),
        );
        return game.state.turn.number === 1 ? undefined : { blocks, orLegalPart: true };
      }
      default:
        return undefined;
    }
  };
  return { decide: answer as Agent["decide"] };
}

/** Plays one card through three turns: cast or played, its abilities activated, in combat, targeted and destroyed. */
export function exercise(card: CompiledCard, explain = false): Exercised {
  const isSubject = (game: Game, id: number): boolean => id > 5 && objectOf(game, id).card === card;
  const props = propsFor(card);
  const game = richBoard(props, eagerAgent(isSubject), explain);
  const sorted = card.faces.map((face) => sortAbilities(face.abilities));
  const own = new Set<object>(
    sorted.flatMap(({ spell, activated, triggered }) => [...spell, ...activated, ...triggered]),
  );
  const pending = new Set(own);
  let played = false;
  let fault: string | undefined;

  const act = (player: number, action: Action): boolean => {
    while (game.state.priority !== player && game.state.priority !== null && game.state.passes === 0) pass();
    if (game.state.priority !== player) return false;
    addToPool(game, player, PLENTY);
    const refused = takeAction(game, player, action);
    setPool(game, player, []);
    return !refused;
  };
  const pass = (): void => {
    const top = objectsIn(game, "stack").at(-1);
    const record = top !== undefined && game.state.passes === 1 ? objectOf(game, top) : undefined;
    for (const ability of record?.stack?.ability
      ? [record.stack.ability]
      : sortAbilities(record?.base.abilities ?? []).spell)
      pending.delete(ability);
    if (game.state.priority !== null) takeAction(game, game.state.priority, { kind: "pass" });
    proceedToPriority(game);
  };
  const resolve = (): void => {
    while (!game.state.over && objectsIn(game, "stack").length > 0) pass();
  };
  const subjects = (...zones: ("hand" | "graveyard" | "battlefield" | "exile")[]): number[] =>
    zones.flatMap((zone) => objectsIn(game, zone).filter((id) => isSubject(game, id)));
  const useCard = (): void => {
    for (const object of subjects(
      "hand",
      ...(game.state.turn.number === LAST_TURN ? (["graveyard", "exile"] as const) : []),
    )) {
      const faces = facesToPlay(game, object);
      const face = faces[game.state.turn.number === 1 ? 0 : faces.length - 1];
      const kind = card.faces[face ?? 0]?.types.includes("Land") ? "play" : "cast";
      if (act(0, { kind, object, face })) played = true;
    }
  };
  const useAbilities = (): void => {
    for (const object of subjects("battlefield", "graveyard", ...(played ? (["hand"] as const) : []))) {
      for (const { action, ability } of activationsOf(game, object)) {
        if ((ability && !pending.has(ability)) || objectOf(game, object).presence !== "present") continue;
        if (objectOf(game, object).zone === "battlefield") ready(game, object, ability);
        if (!act(0, action)) continue;
        // A mana ability has resolved already.
        const [last] = eventsThisTurn(game.state.history, "activate");
        if (last?.object === null) pending.delete(last.ability);
        resolve();
      }
    }
  };
  const castProp = (player: number, name: PropName): void => {
    const object = addCard(game, props[name], player, "hand");
    if (!act(player, { kind: name === "land" ? "play" : "cast", object })) return;
    if (player === 1 && !played) useCard();
    if (player === 1) useAbilities();
    resolve();
  };
  const moments: Partial<Record<`${number} ${Step}`, () => void>> = {
    "1 main1": () => {
      useCard();
      resolve();
      useAbilities();
      for (const name of ["land", "recruit", "artifact", "enchantment", "sorcery", "instant"] as const)
        castProp(0, name);
      for (const id of subjects("battlefield")) ready(game, id);
    },
    "2 main1": () => {
      for (const name of ["land", "recruit", "sorcery"] as const) castProp(1, name);
    },
    "3 upkeep": useAbilities,
    "3 main1": useAbilities,
    "3 main2": () => {
      castProp(1, "removal");
      addCard(game, card, 0, "hand");
      useAbilities();
      useCard();
      resolve();
    },
  };
  const inCombat = (): void => {
    if (!played) useCard();
    resolve();
    useAbilities();
  };

  addCard(game, card, 0, "hand");
  try {
    proceedToPriority(game);
    for (let seen = ""; !game.state.over && game.state.turn.number <= LAST_TURN && !fault; pass()) {
      const { number, step } = game.state.turn;
      if (`${number} ${step}` === seen || objectsIn(game, "stack").length > 0) continue;
      seen = `${number} ${step}`;
      const moment = moments[`${number} ${step}`] ?? (step === "blockers" ? inCombat : undefined);
      moment?.();
      if (moment && !game.state.over) fault = brokenInvariant(game);
    }
  } catch (error) {
    // A card may well loop with the props, and stopping at a limit is what should happen then.
    if (!(error instanceof LimitReached))
      fault = error instanceof Error ? (error.stack ?? error.message) : String(error);
  }
  return { played, abilities: own.size, resolved: own.size - pending.size, fault, game };
}

/** Takes away what would stand in the way of using it: being tapped or new, or too little loyalty. */
function ready(game: Game, id: number, ability?: object): void {
  const { counters, marks } = objectOf(game, id);
  const tapped = JSON.stringify(ability ?? "").includes('"untapSymbol"');
  const loyalty = counters.loyalty ? { counters: { ...counters, loyalty: 20 }, marks: { ...marks, uses: {} } } : {};
  updateObject(game, id, { tapped, summoningSick: false, ...loyalty });
}
