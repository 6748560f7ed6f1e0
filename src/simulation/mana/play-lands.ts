/** Plays a deck's first turns against nobody, for its mana alone, and tries at each turn what could be paid for. */

import { abilityOf } from "../../bots/actions.ts";
import { alwaysEntersTapped, manaEffectsOf, searchesForLand } from "../../bots/card-facts.ts";
import { quickBot } from "../../bots/quick/bot.ts";
import { gainOfColors } from "../../bots/quick/lands.ts";
import { bestFirst, isLand } from "../../bots/quick/worth.ts";
import { eventsThisTurn } from "../../engine/characteristics/evaluate/history.ts";
import type { Decision } from "../../engine/decisions/ask.ts";
import { forkGame, type Game } from "../../engine/game.ts";
import { isPlayer, type ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { addCard } from "../../engine/state/setup.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Turn } from "../../engine/state/state.ts";
import type { Action } from "../../engine/turn/actions.ts";
import { type Answerers, answerBy, type Bot } from "../../game/bot.ts";
import type { Match } from "../../game/match.ts";
import { PASS } from "../../game/questions.ts";
import type { Deal } from "../../game/setup.ts";
import type { Sight } from "../../game/sight.ts";
import { Table } from "../../game/table.ts";
import type { CompiledCard } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";

/** In one turn. It ends any loop of abilities that find lands. */
const MOST_ACTIVATIONS = 5;

function findsLand(sight: Sight, action: Action): boolean {
  if (action.kind !== "activate" || sight.timesActivated(action.object) >= MOST_ACTIVATIONS) return false;
  const ability = abilityOf(sight, action);
  return ability !== undefined && searchesForLand(ability);
}

function addsToMana(sight: Sight, action: Action): boolean {
  if (action.kind !== "cast") return findsLand(sight, action);
  const card = sight.card(action.object)?.faces[action.face ?? 0] ?? sight.characteristics(action.object);
  const isSource = hasPermanentType(card) && manaEffectsOf(card).length > 0;
  const { spell, triggered } = sortAbilities(card.abilities);
  return isSource || [...spell, ...triggered].some(searchesForLand);
}

/** Of the lands that a search could find, one of each name: those that can enter untapped, with the most wanted colors first. */
function landsToFind(sight: Sight, { candidates, max }: Decision<"entities">): readonly ObjectId[] {
  const lands = candidates.filter(
    (id) => !isPlayer(id) && sight.status(id).zone === "library" && isLand(sight.characteristics(id)),
  );
  if (max !== 1 || lands.length < candidates.length) return [];
  const untapped = lands.filter((id) => !alwaysEntersTapped(sight.characteristics(id)));
  const byName = new Map((untapped.length > 0 ? untapped : lands).map((id) => [sight.characteristics(id).name, id]));
  return bestFirst([...byName.values()], (id) => gainOfColors(sight, sight.characteristics(id)));
}

/** It acts only in its first main phase, and never attacks. */
function manaBot(act: Bot["act"], find: (lands: readonly ObjectId[]) => ObjectId | undefined = ([best]) => best): Bot {
  const answers: Answerers = {
    attackers: (_sight, { assumed }) => assumed,
    entities: (sight, decision) => {
      const land = find(landsToFind(sight, decision));
      return land === undefined ? undefined : [land];
    },
  };
  return {
    name: "mana",
    passes: (sight) =>
      sight.turn.step !== "main1" || sight.turn.active !== sight.player || sight.objectsIn("stack").length > 0,
    act,
    decide: (sight, decision) => answerBy(answers, sight, decision) ?? quickBot.decide(sight, decision),
  };
}

const DEVELOPING = manaBot((sight, actions) => {
  const lands = actions.filter(({ kind }) => kind === "play");
  return lands.length > 0 ? quickBot.act(sight, lands) : (actions.find((action) => addsToMana(sight, action)) ?? PASS);
});

/** Those of `spells` that could be cast in the main phase that is about to begin, after any one land drop and search. */
function castable(match: Match, deal: Deal, now: Game, spells: readonly CompiledCard[]): Set<CompiledCard> {
  const game = forkGame(now);
  const nameOf = (id: ObjectId): string | undefined => objectOf(game, id).card?.name;
  const lands = objectsIn(game, "hand", 0).filter((id) => objectOf(game, id).card?.faces.some(isLand));
  const byId = new Map(spells.map((spell) => [addCard(game, spell, 0, "hand"), spell]));
  const found = new Set<CompiledCard>();
  for (const land of lands.length > 0 ? new Map(lands.map((id) => [nameOf(id), id])).values() : [null]) {
    const act: Bot["act"] = (sight, actions) => {
      for (const action of actions) {
        const spell = action.kind === "cast" && byId.get(action.object);
        if (spell) found.add(spell);
      }
      const drop = actions.find((action) => action.kind === "play" && action.object === land);
      return drop ?? actions.find((action) => findsLand(sight, action)) ?? PASS;
    };
    // Another land that a search finds can change the colors, but not the amount.
    for (let [choice, choices] = [0, 1]; choice < choices && found.size < spells.length; choice++) {
      const bot = manaBot(act, (findable) => {
        choices = Math.max(choices, findable.length);
        return findable[choice] ?? findable[0];
      });
      new Table(match, deal, [bot], { from: { game, inputs: [] } }).play(({ stage }) => stage === "ending");
      if (found.size === 0) break;
    }
  }
  return found;
}

function landsEntered(game: Game): ManaTurn["entered"] {
  const { history } = game.state;
  const tappedSince = new Set(eventsThisTurn(history, "tap").map(({ object }) => object));
  return eventsThisTurn(history, "move").flatMap(({ arriving }) => {
    const { base, zone, presence, tapped } = objectOf(game, arriving);
    const hasStayed = zone === "battlefield" && presence === "present" && isLand(base);
    return hasStayed ? { name: base.name, tapped: tapped && !tappedSince.has(arriving) } : [];
  });
}

export interface ManaTurn {
  readonly castable: ReadonlySet<CompiledCard>;
  readonly lands: number;
  /** Of the lands that it played or found in this turn. */
  readonly entered: readonly { readonly name: string; readonly tapped: boolean }[];
}

/** The deck has the first seat. `spells` is by turn, and says what to try then. */
export function playLands(match: Match, deal: Deal, spells: readonly (readonly CompiledCard[])[]): ManaTurn[] {
  const table = new Table(match, deal, [DEVELOPING]);
  const { game } = table;
  const turns: ManaTurn[] = [];
  for (const tried of spells) {
    table.play(({ active, step, stage }: Turn) => active === 0 && step === "main1" && stage === "beginning");
    if (game.state.over) break;
    const found = castable(match, deal, game, tried);
    table.play(({ stage }) => stage === "ending");
    const lands = objectsIn(game, "battlefield").filter((id) => isLand(objectOf(game, id).base));
    turns.push({ castable: found, lands: lands.length, entered: landsEntered(game) });
  }
  return turns;
}
