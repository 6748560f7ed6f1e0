import type { ManaTerms } from "../../ir/mana.ts";
import { COLOR_NAMES, MANA_TYPES, type ManaType, type Step } from "../../ir/terms.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { inForce } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Frame } from "../context.ts";
import { perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { POOL } from "../state/parts.ts";
import { playerOf } from "../state/read.ts";
import { markPlayer } from "../state/write.ts";

/** Where mana came from, and what comes with it. */
export interface Provenance {
  /** 106.3. Null for mana that a game was set up with. */
  readonly source: ObjectId | null;
  /** 107.4h */
  readonly snow: boolean;
  /** With the frame in which their words are read. */
  readonly terms: (ManaTerms & { readonly frame: Frame }) | null;
}

/** One mana. */
export interface ManaUnit extends Provenance {
  readonly type: ManaType;
}

declare module "../state/state.ts" {
  interface PlayerMarks {
    /** 106.4, the oldest first. */
    pool: readonly ManaUnit[];
  }
}

const EMPTY: readonly ManaUnit[] = [];

export function poolOf(game: Game, player: PlayerId): readonly ManaUnit[] {
  return playerOf(game, player).marks.pool ?? EMPTY;
}

export function setPool(game: Game, player: PlayerId, pool: readonly ManaUnit[]): void {
  markPlayer(game, player, { pool }, POOL);
}

/** For setting a game up. Nothing is replaced and nothing triggers. */
export function addToPool(game: Game, player: PlayerId, types: readonly ManaType[]): void {
  const units = types.map((type) => ({ type, source: null, snow: false, terms: null }));
  setPool(game, player, [...poolOf(game, player), ...units]);
}

export function typeName(type: ManaType): string {
  return type === "C" ? "colorless" : COLOR_NAMES[type];
}

/** "{W}{G}{G}", or "12 × {G}" where that is easier to read. */
export function manaText(types: readonly ManaType[]): string {
  if (types.length === 0) return "no mana";
  const counts = MANA_TYPES.map((type) => ({ type, count: types.filter((each) => each === type).length }));
  if (types.length <= 10) return counts.map(({ type, count }) => `{${type}}`.repeat(count)).join("");
  return flatMap(counts, ({ type, count }) => (count > 0 ? [`${count} × {${type}}`] : [])).join(" + ");
}

export const unitsText = (units: readonly ManaUnit[]): string => manaText(units.map((unit) => unit.type));

function outlasts({ terms }: ManaUnit, step: Step): boolean {
  if (step === "cleanup" || !terms?.keptUntil) return false;
  return terms.keptUntil === "end of turn" || step !== "end-combat";
}

/** The player loses these units, unless an effect makes them another type instead. Returns what is left of them. */
export function afterLosing(game: Game, player: PlayerId, units: readonly ManaUnit[]): readonly ManaUnit[] {
  if (units.length === 0) return units;
  const changer = inForce(game, "keepsMana").find(({ ctx, node }) => node.becomes && fits(ctx, node.players, player));
  const type = changer?.node.becomes;
  if (!changer || !type) {
    game.log?.say(`${nameOf(game, player)} loses ${unitsText(units)} of unspent mana.`, "106.4");
    const burns = inForce(game, "manaBurn");
    if (burns.length > 0)
      perform(
        game,
        burns.map(() => ({ kind: "loseLife", player, amount: units.length, how: "effect" })),
      );
    return EMPTY;
  }
  if (units.some((unit) => unit.type !== type)) {
    game.log?.say(
      `${sourceOf(changer.ctx)} makes ${unitsText(units)} ${typeName(type)} in place of its loss.`,
      "614.1a",
    );
  }
  return units.map((unit) => ({ ...unit, type }));
}

/** 500.5, 703.4q */
export function emptyPools(game: Game, step: Step): void {
  for (const { id, marks } of game.state.players) {
    if (!marks.pool?.length) continue;
    const keptTypes = flatMap(inForce(game, "keepsMana"), ({ ctx, node }) =>
      !node.becomes && fits(ctx, node.players, id) ? node.types : [],
    );
    const stays = (unit: ManaUnit): boolean => keptTypes.includes(unit.type) || outlasts(unit, step);
    const lost = marks.pool.filter((unit) => !stays(unit));
    if (lost.length > 0) setPool(game, id, [...marks.pool.filter(stays), ...afterLosing(game, id, lost)]);
  }
}

export function unitOf({ source, snow, terms }: Provenance, type: ManaType): ManaUnit {
  return { type, source, snow, terms };
}
