/** Filters compiled to records of one shape, which are faster to go through than the IR's many. */

import type { Characteristics } from "../../../ir/card.ts";
import type { Filter, FilterKinds } from "../../../ir/filter.ts";
import type { Context } from "../../context.ts";
import type { Id, PlayerId } from "../../state/ids.ts";
import type { GameObject } from "../../state/object.ts";
import { controllerOf } from "../view.ts";
import { follow } from "./select.ts";

/** The kinds of filter that are tested here, without a call to their handlers. */
export type BasicFilterKind =
  "and" | "or" | "not" | "in" | "player" | "card" | "token" | "type" | "subtype" | "supertype" | "color";

type Operation =
  | "and"
  | "or"
  | "not"
  | "in"
  | "player"
  | "nature"
  | "type"
  | "subtype"
  | "supertype"
  | "color"
  | "yours"
  | "self"
  | "other";

export interface Test {
  readonly operation: Operation;
  /** Empty unless it asks only what the object is. */
  readonly word: string;
  readonly parts: readonly Test[];
  /** For "other". */
  readonly filter: Filter<Exclude<keyof FilterKinds, BasicFilterKind>> | null;
}

const NO_PARTS: readonly Test[] = [];

function test(operation: Operation, word = "", parts = NO_PARTS, filter: Test["filter"] = null): Test {
  return { operation, word, parts, filter };
}

export function compileFilter(filter: Filter): Test {
  switch (filter.kind) {
    case "and":
    case "or":
      return test(filter.kind, "", filter.of.map(compileFilter));
    case "not":
      return test("not", "", [compileFilter(filter.of)]);
    case "in":
      return test("in", filter.zone);
    case "player":
      return test("player", "player");
    case "card":
    case "token":
      return test("nature", filter.kind);
    case "type":
      return test("type", filter.type);
    case "subtype":
      return test("subtype", filter.subtype);
    case "supertype":
      return test("supertype", filter.supertype);
    case "color":
      return test("color", filter.color);
    default:
      if (filter.kind === "controlledBy" && filter.player.kind === "you") return test("yours");
      if (filter.kind === "is" && filter.of.kind === "self") return test("self");
      return test("other", "", NO_PARTS, filter);
  }
}

function has(words: readonly string[], word: string): boolean {
  for (let at = 0; at < words.length; at++) if (words[at] === word) return true;
  return false;
}

function handled<K extends Exclude<keyof FilterKinds, BasicFilterKind>>(
  ctx: Context,
  filter: Filter<K>,
  id: Id,
): boolean {
  return ctx.game.rules.filters[filter.kind].test(ctx, filter, id);
}

/** For the tests that ask only what the object is. */
function passesPlainTest({ operation, word }: Test, object: GameObject | null, looks: Characteristics): boolean {
  switch (operation) {
    case "type":
      return has(looks.types, word);
    case "in":
      return object?.zone === word;
    case "subtype":
      return has(looks.subtypes, word);
    case "nature":
      return object?.nature === word;
    case "supertype":
      return has(looks.supertypes, word);
    case "color":
      return has(looks.colors, word);
    default:
      return object === null;
  }
}

/** `object` is null for a player. */
export function passes(ctx: Context, test: Test, id: Id, object: GameObject | null, looks: Characteristics): boolean {
  const { operation, parts, filter } = test;
  if (test.word !== "") return passesPlainTest(test, object, looks);
  switch (operation) {
    case "and":
      for (const part of parts)
        if (!(part.word !== "" ? passesPlainTest(part, object, looks) : passes(ctx, part, id, object, looks)))
          return false;
      return true;
    case "yours":
      return object !== null && controllerOf(ctx.game, id) === ctx.controller;
    case "or":
    case "not":
      for (const part of parts) if (passes(ctx, part, id, object, looks)) return operation === "or";
      return operation === "not";
    case "self":
      return id === ctx.source || id === follow(ctx, ctx.source);
    default:
      return filter !== null && handled(ctx, filter, id);
  }
}

/**
 * The verdict on an object that no effect has changed, whatever else is so. Undefined where that is not enough to tell.
 * `you` is null if who controls the effect is in doubt.
 */
export function verdictOf(test: Test, object: GameObject, you: PlayerId | null): boolean | undefined {
  const { operation, parts } = test;
  if (operation === "other" || operation === "self") return undefined;
  if (operation === "yours") return you === null ? undefined : object.defaultController === you;
  if (parts === NO_PARTS) return passesPlainTest(test, object, object.baseline.characteristics);
  // A false part settles "and", and a true one "or" and "not".
  const decisive = operation !== "and";
  let isOpen = false;
  for (const part of parts) {
    const verdict = verdictOf(part, object, you);
    if (verdict === decisive) return operation === "or";
    isOpen ||= verdict === undefined;
  }
  return isOpen ? undefined : operation !== "or";
}
