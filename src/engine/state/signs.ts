import type { StaticKinds } from "../../ir/static.ts";
import type { ObjectMarks } from "./object.ts";
import type { GameMarks, PlayerMarks } from "./state.ts";

/** One bit for each kind of mark or static effect that tells a rare mechanic that it has work to do. */
export type Signs = number;
export type SignName =
  keyof (GameMarks & PlayerMarks & ObjectMarks & StaticKinds) | "playerCounters" | "phasedOut" | "faceDown";

const MOST_SIGNS = 30;
const bits = new Map<string, Signs>();

/** Call as a module loads. */
export function sign(name: SignName): Signs {
  if (!bits.has(name) && bits.size === MOST_SIGNS) throw new Error(`The sign "${name}" is one too many.`);
  if (!bits.has(name)) bits.set(name, 1 << bits.size);
  return signOf(name);
}

export const PHASED_OUT = sign("phasedOut");

export const FACE_DOWN = sign("faceDown");

export function signOf(name: string): Signs {
  return bits.get(name) ?? 0;
}

export function signsIn(marks: object): Signs {
  let signs = 0;
  for (const name in marks) signs |= signOf(name);
  return signs;
}
