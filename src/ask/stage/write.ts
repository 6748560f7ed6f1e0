/** A draft as a scenario. */

import { CARD_LISTS } from "../../scenario/read/player.ts";
import type { Value, Written } from "../../scenario/write/written.ts";
import { entitiesOf } from "../meaning.ts";
import { isState } from "../verb.ts";
import { withDevotionMadeUp } from "./devotion.ts";
import type { Draft, Placement } from "./draft.ts";
import { impliedLands } from "./implied-lands.ts";
import { soughtLands } from "./sought.ts";

function entryOf({ name, label, count, entry, zone }: Placement, timestamp: number | undefined): Written {
  return {
    card: name,
    id: label,
    ...(count === 1 ? {} : { count }),
    ...entry,
    ...(zone === "battlefield" && timestamp ? { timestamp } : {}),
  };
}

function setUpOf(draft: Draft, player: string, timestamps: readonly Placement[]): Written {
  const setUp: Written = { ...draft.setUps[player] };
  for (const list of CARD_LISTS) {
    const own = draft.placed.filter(
      (each) => each.player === player && each.zone === (list === "sideboard" ? "outside" : list),
    );
    const sought = list === "library" && setUp.library === undefined ? soughtLands(draft, player) : [];
    const implied = list === "battlefield" ? impliedLands(draft, player) : [];
    const others: Value = setUp[list] ?? (list === "library" ? ["30 Wastes", ...sought] : implied);
    if (own.length + sought.length + implied.length > 0)
      setUp[list] = [...own.map((each) => entryOf(each, timestamps.indexOf(each) + 1)), ...[others].flat()];
  }
  return setUp;
}

/** 714.3c: a Saga that is said to have its lore counters would get one more as a first main phase began. */
function startOf({ game, placed, players, expected, steps }: Draft): Written {
  const isTold = ({ entity, player }: Placement): boolean =>
    player === players[0] &&
    expected.some(
      ({ clause }) => clause.word === "lore" && isState(clause.verb) && entitiesOf(clause.object).includes(entity),
    );
  const isLate = game.start === "turn 1 main1" && /^turn 1 (main2|end)$/.test(`${steps[0]?.at}`);
  return (game.start === undefined || isLate) && placed.some(isTold) ? { start: "turn 1 main2" } : {};
}

export function writtenOf(told: Draft): Written {
  const placed = withDevotionMadeUp(told.placed).flatMap((each) => (each.isMade ? [] : { ...each, ...each.listed }));
  const draft = { ...told, placed };
  const permanents = draft.placed.filter(({ zone }) => zone === "battlefield");
  const seats = permanents.map(({ player }) => draft.players.indexOf(player));
  const isInFileOrder = seats.every((seat, at) => seat >= (seats[at - 1] ?? 0));
  const invented = new Map(
    draft.placed.filter(({ isInvented }) => isInvented).map(({ name, printed }) => [name, printed]),
  );
  const cards = [...invented.values()].map(
    ({ name, mana_cost, type_line, oracle_text, power, toughness, loyalty, colors }): Written =>
      Object.fromEntries(
        Object.entries({
          name,
          mana_cost,
          type_line,
          oracle_text,
          power,
          toughness,
          loyalty,
          colors: colors && [...colors],
        }).filter(([, value]) => value !== undefined),
      ),
  );

  return {
    // 903.9: a commander has its rules only in that format.
    ...(placed.some(({ entry }) => entry.commander) ? { format: "commander" } : {}),
    ...draft.game,
    ...startOf(told),
    ...(cards.length > 0 ? { cards } : {}),
    players: Object.fromEntries(
      draft.players.map((player) => [player, setUpOf(draft, player, isInFileOrder ? [] : permanents)]),
    ),
    ...(draft.earlier.length > 0 ? { earlier: [...draft.earlier] } : {}),
    // A story that starts in combat does not go to that turn's main phase for its attack.
    steps: [...draft.history, ...draft.steps].map((step) =>
      draft.game.start === "turn 1 begin-combat" && step.attack && step.at === "turn 1"
        ? { attack: step.attack }
        : step,
    ),
  };
}
