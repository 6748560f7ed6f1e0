import { selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { NO_COUNTERS } from "../../../engine/state/object.ts";
import { teamOf } from "../../../engine/state/players.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { reserveCard, STARTING_LIFE } from "../../../engine/state/setup.ts";
import { placeObject, updateObject, updateState } from "../../../engine/state/write.ts";
import { dealOpeningHands } from "../../../engine/turn/opening-hands.ts";
import { cureSummoningSickness } from "../../../engine/turn/turn.ts";
import { STEPS } from "../../../ir/terms.ts";
import { attractionsOf, setAttractionDeck } from "../../variants/attractions/decks.ts";
import { isAttractionCard } from "../../variants/attractions/ir.ts";
import { commanderOf, commandersIn } from "../../variants/commander/commanders.ts";
import { takeOpeningHandActions } from "../hand/rules.ts";
import "./ir.ts";

/** 727.2, 727.5a: every card goes back to its owner's deck, and a commander to the command zone. */
function gatherDecks(game: Game, exempt: readonly ObjectId[]): void {
  const present = game.state.objects.filter(({ id, presence }) => presence === "present" && !exempt.includes(id));
  for (const object of present) {
    if (object.zone === "outside" && object.nature === "card") continue;
    depart(game, object.id, null);
    for (const { card, nature, owner, origin } of object.marks.components ?? [object]) {
      if (!card || nature !== "card") continue;
      if (isAttractionCard(card)) {
        setAttractionDeck(game, owner, [...attractionsOf(game, owner), card], true);
        continue;
      }
      const id = reserveCard(game, card, owner, commanderOf(game, origin) ? "command" : "library");
      updateObject(game, id, { origin });
      updateObject(game, origin, { next: id });
      placeObject(game, id);
    }
  }
}

/** 727.1, 727.1a */
function forgetGame(game: Game, starter: PlayerId): void {
  const { format, players, marks } = game.state;
  const active = teamOf(game, starter)[0] ?? starter;
  const commanders = commandersIn(game).map((each) => ({ ...each, casts: 0, damage: {} }));
  updateState(game, {
    players: players.map((player) => ({ ...player, life: STARTING_LIFE[format], counters: NO_COUNTERS, marks: {} })),
    turn: { number: 1, active, lastInOrder: active, step: "untap", stage: "beginning", upcoming: STEPS.slice(1) },
    extraTurns: [],
    effects: [],
    delayed: [],
    triggered: [],
    history: null,
    lastTurnHistory: null,
    earlierHistory: null,
    marks: {
      flips: marks.flips,
      rolls: marks.rolls,
      enoughMana: marks.enoughMana,
      sparesMana: marks.sparesMana,
      attractionDecks: marks.attractionDecks,
      stickersOf: marks.stickersOf,
      commanders,
      restarted: true,
      playersAtStart: players.filter(({ status }) => status === "playing").length,
    },
  });
}

export const restarting = {
  effects: {
    restartGame: {
      run: (ctx, node) => {
        const { game } = ctx;
        const exempt = selectIn(ctx, node.leaving, "exile").filter((id) => objectOf(game, id).nature === "card");
        gatherDecks(game, exempt);
        forgetGame(game, ctx.controller);
        game.log?.say(`The game restarts, and ${nameOf(game, ctx.controller)} goes first.`, "727.1", "727.1a");
        dealOpeningHands(game);
        takeOpeningHandActions(game);
        return outcomeOf(exempt);
      },
      phrase: null,
    },
  },
  hooks: {
    stepOpens: onlyWhen({ steps: ["untap"] }, (game) => {
      if (game.state.turn.number === 1 && game.state.marks.restarted) cureSummoningSickness(game);
    }),
  },
} satisfies Mechanic;

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    restarted: boolean;
  }
}
