/** Creating tokens. */
import { CREATURE_TYPES } from "../../ir/subtypes.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, noun } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { type Entity, entitiesOf, type Noun, SUBJECT } from "../meaning.ts";
import { partsOf } from "../stage/plain-cards.ts";
import type { EventVerb } from "../verb.ts";
import { movedBy } from "./zone-changes.ts";

/** Only for tokens that are described by nothing but a kind: "two Soldier tokens", "a Treasure". */
function tokensText([only, second]: readonly Entity[]): string | undefined {
  if (!only || second || only.card || only.isGiven || only.count === undefined) return undefined;
  const parts = partsOf(only.qualities).filter((each) => each.kind !== "token" && each.kind !== "in");
  const subtypes = parts.flatMap((each) => (each.kind === "subtype" ? each.subtype : []));
  if (!parts.every((each) => each.kind === "subtype" || (each.kind === "type" && each.type === "Creature")))
    return undefined;
  const [kind = "Soldier"] = subtypes;
  if (subtypes.length > 1) return undefined;
  return `Create ${only.count} ${CREATURE_TYPES.includes(kind) ? `1/1 colorless ${kind} creature` : kind} tokens.`;
}

export const CREATE: EventVerb = {
  name: "create",
  roles: { object: { wants: "object" } },
  says: "{other} creates {object}",
  rule: "701.7a",
  seenIn: (scene) => movedBy("create")(scene).map((seen) => ({ ...seen, player: seen.other })),
  effect: ({ object }) => tokensText(entitiesOf(object)),
};

const isToken = (said: Noun): boolean => said.kind === "thing" && said.qualities.some(({ kind }) => kind === "token");

export const tokenVerbs: Text = [
  transitive(CREATE, "create|make"),
  rule(active, t`(get|receive|end up with) ${noun}`, (object) =>
    isToken(object) ? { verb: CREATE, doer: SUBJECT, object } : undefined,
  ),
];
