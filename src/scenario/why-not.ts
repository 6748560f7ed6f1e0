/** Why the abilities of a card did not trigger or apply. */
import { isObject } from "../engine/state/ids.ts";
import type { Playing } from "./play/play.ts";
import type { Reason } from "./result.ts";

/** The most telling first, each with the deciding rule first. */
export function whyNot({ table: { game, names } }: Playing, name: string): Reason[] {
  return (game.log?.entries ?? [])
    .filter(({ tone, about }) => tone === "did-not" && about.some((id) => isObject(id) && names.fits(game, name, id)))
    .map(({ text, rules }) => ({ text, rules }));
}
