/** The numbers on players and permanents that a loop may run up or down. */
import { INDEFINITELY } from "../../../ir/duration.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { characteristicsOf, controllerOf } from "../../characteristics/view.ts";
import { contextFor } from "../../context.ts";
import { lasting } from "../../events/durations.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import { type Id, isPlayer } from "../../state/ids.ts";
import { countersOn, objectOf, objectsIn, playerOf } from "../../state/read.ts";
import { updateObject, updatePlayer, updateState } from "../../state/write.ts";

export interface Tally {
  readonly id: Id;
  /** `life`, `damage`, `power`, `toughness`, or a kind of counter. */
  readonly kind: string;
  readonly value: number;
}

export function tallyKey({ id, kind }: Tally): string {
  return `${id} ${kind}`;
}

/** Power and toughness follow from the rest. */
export function isDerived({ kind }: Tally): boolean {
  return kind === "power" || kind === "toughness";
}

export function talliesOn(game: Game, id: Id): Tally[] {
  const { power, toughness } = characteristicsOf(game, id);
  const tallies = [
    isPlayer(id)
      ? { id, kind: "life", value: playerOf(game, id).life }
      : { id, kind: "damage", value: objectOf(game, id).damage },
  ];
  if (power !== null) tallies.push({ id, kind: "power", value: power });
  if (toughness !== null) tallies.push({ id, kind: "toughness", value: toughness });
  for (const [kind, value] of Object.entries(countersOn(game, id))) if (value !== 0) tallies.push({ id, kind, value });
  return tallies;
}

export function allTallies(game: Game): Tally[] {
  const ids = [...game.state.players.map(({ id }) => id), ...objectsIn(game, "battlefield")];
  return flatMap(ids, (id) => talliesOn(game, id));
}

export function byKey(tallies: readonly Tally[]): Map<string, Tally> {
  return new Map(tallies.map((tally) => [tallyKey(tally), tally]));
}

function setTally(game: Game, { id, kind, value }: Tally): void {
  if (isPlayer(id)) {
    const { counters } = playerOf(game, id);
    updatePlayer(game, id, kind === "life" ? { life: value } : { counters: { ...counters, [kind]: value } });
  } else {
    const { counters } = objectOf(game, id);
    updateObject(game, id, kind === "damage" ? { damage: value } : { counters: { ...counters, [kind]: value } });
  }
}

/** Gives each its value. Power and toughness get, by an effect, whatever they still lack after that. */
export function setTallies(game: Game, tallies: readonly Tally[]): void {
  for (const tally of tallies) if (!isDerived(tally)) setTally(game, tally);
  const boosts = tallies.filter(isDerived).map(({ id, kind, value }) => {
    const { power, toughness } = characteristicsOf(game, id);
    const change =
      kind === "power"
        ? { power: value - (power ?? 0), toughness: 0 }
        : { power: 0, toughness: value - (toughness ?? 0) };
    const node: Static<"modify"> = { kind: "modify", affected: SELF, changes: [{ kind: "boost", ...change }] };
    return { ...lasting(contextFor(game, id, controllerOf(game, id), null), INDEFINITELY), node, affected: [id] };
  });
  updateState(game, { effects: [...game.state.effects, ...boosts] });
}
