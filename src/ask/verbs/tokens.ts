/** Creating tokens. */

import { CREATURE_TYPES } from "../../ir/subtypes.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, noun } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { isAskedFor } from "../grammar/wanted.ts";
import { type Entity, entitiesOf, type Noun, SUBJECT } from "../meaning.ts";
import { type Draft, expecting } from "../stage/draft.ts";
import { measured, partsOf } from "../stage/plain-cards.ts";
import { inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { CONTROL } from "./states.ts";
import { movedBy } from "./zone-changes.ts";

/** The Oracle words that create tokens with just the traits that are said. */
function tokensText([only, second]: readonly Entity[]): string | undefined {
  if (!only || second || only.card || only.isGiven || only.count === undefined) return undefined;
  const parts = partsOf(only.qualities);
  const subtypes = parts.flatMap((each) => (each.kind === "subtype" ? each.subtype : []));
  if (subtypes.length === 1 && !CREATURE_TYPES.includes(subtypes.join()))
    return `Create ${only.count} ${subtypes.join()} tokens.`;
  const size = (["power", "toughness"] as const).map((what) => measured(parts, what) ?? 1).join("/");
  const colors = parts.flatMap((each) => (each.kind === "color" ? COLOR_NAMES[each.color] : []));
  const types = parts.flatMap((each) =>
    each.kind === "type" && each.type !== "Creature" ? each.type.toLowerCase() : [],
  );
  const keywords = parts.flatMap((each) => (each.kind === "keyword" ? each.keyword : []));
  const kind = [size, colors.join(" and ") || "colorless", subtypes.join(" ") || "Soldier", ...types].join(" ");
  return `Create ${only.count} ${kind} creature tokens${keywords.length > 0 ? ` with ${keywords.join(" and ")}` : ""}.`;
}

export const CREATE: EventVerb = {
  name: "create",
  roles: { object: { wants: "object" } },
  says: "{other} creates {object}",
  rule: "701.7a",
  seenIn: (scene) => movedBy("create")(scene).map((seen) => ({ ...seen, player: seen.other })),
  effect: ({ object }) => tokensText(entitiesOf(object)),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    // "The tokens created by it" may be from any part of the story.
    const isKnown = clause.means && entitiesOf(clause.object).every(({ isGiven }) => isGiven) && draft.episode.from > 0;
    if (isKnown && stage.maySupplyCause) yield* stage.check(expecting(draft, [clause], { from: 0 }));
  },
};

const isToken = (said: Noun): boolean => said.kind === "thing" && said.qualities.some(({ kind }) => kind === "token");

export const tokenVerbs: Text = [
  transitive(CREATE, "create|make"),
  rule(active, t`(get|receive|end up with) ${noun}`, (object) =>
    isToken(object) ? { verb: CREATE, doer: SUBJECT, object } : undefined,
  ),
  rule(active, t`end up with ${noun}`, (object) =>
    isToken(object) || !isAskedFor(object) || (object.kind === "thing" && object.relatives.length > 0)
      ? undefined
      : { verb: CONTROL, doer: SUBJECT, object },
  ),
];
