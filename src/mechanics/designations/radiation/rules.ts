import { abilityHolderNamed, addAbilityHolder, inherentAbilities } from "../../../engine/events/inherent.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { activePlayers } from "../../../engine/state/players.ts";
import { counterCount } from "../../../engine/state/read.ts";

export const RADIATION_TEXT =
  "At the beginning of your first main phase, if you have one or more rad counters, mill X cards, where X is the number of rad counters you have. For each nonland card milled this way, you lose 1 life and lose a rad counter.";

/** 728.1: the ability is set up for a player once it could trigger. */
function irradiate(game: Game): void {
  for (const player of activePlayers(game)) {
    if (counterCount(game, player, "rad") === 0 || abilityHolderNamed(game, "Radiation", player) !== undefined)
      continue;
    addAbilityHolder(game, player, "Radiation", inherentAbilities(game, RADIATION_TEXT, "728.1"));
  }
}

export const radiation = {
  hooks: {
    afterChanges: onlyWhen({ events: ["stepBegins"], marks: ["playerCounters"] }, (game, batch) => {
      if (batch?.events.some((event) => event.kind === "stepBegins" && event.step === "main1")) irradiate(game);
    }),
  },
} satisfies Mechanic;
