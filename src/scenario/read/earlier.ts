import type * as z from "zod/mini";
import { fields, integer, list, name, refined } from "./fields.ts";

/** A spell or ability that resolved before the scenario begins. */
export interface Earlier {
  readonly card: string;
  readonly ability?: string;
  readonly by?: string;
  /** Its targets and its other choices. */
  readonly chose?: readonly string[];
  readonly x?: number;
  /** For the tokens that it creates. */
  readonly id?: string;
}

export const chose: z.ZodMiniType<readonly string[]> = list("names or words", name);

export const earlierItem: z.ZodMiniType<Earlier> = refined(
  fields("something that resolved, such as {card: Oblivion Ring, chose: [Hill Giant]}", {
    card: name,
    ability: name,
    by: name,
    chose,
    x: integer(0),
    id: name,
  }),
  (map, reject): Earlier =>
    map.card === undefined ? reject('Say whose spell or ability it was, with "card".') : { ...map, card: map.card },
);
