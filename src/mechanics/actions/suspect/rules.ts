import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import type { Ability } from "../../../ir/ability.ts";
import { SELF } from "../../../ir/selector.ts";
import { gainDesignation } from "../../designations/permanents/rules.ts";
import { grant } from "../../keywords/shared/entering-rules.ts";
import { THOSE, withThose } from "../keyword-action/restraining.ts";
import { isAllowedFor, takeKeywordActionOn } from "../keyword-action/rules.ts";

/** 701.60c */
const SUSPICIOUS: readonly Ability[] = [
  { kind: "keyword", keyword: "menace", text: "menace", rule: "701.60c", abilities: [] },
  {
    kind: "static",
    text: "This creature can't block.",
    rule: "701.60c",
    effects: [{ kind: "cantBlock", affected: SELF }],
  },
];

function makeSuspected(ctx: Context, permanents: readonly ObjectId[]): Outcome {
  const outcome = gainDesignation(ctx, permanents, "suspected");
  const filter = { kind: "designated", designation: "suspected" } as const;
  for (const id of outcome.entities)
    grant(withThose(ctx, [id]), THOSE, SUSPICIOUS, {
      lasts: "while",
      condition: { kind: "still", subject: THOSE, filter },
    });
  return outcome;
}

export const suspect = {
  effects: {
    suspect: {
      run: (ctx, { of }) => {
        const permanents = selectPermanents(ctx, of);
        const able = permanents.filter((object) =>
          canHappen(ctx.game, { kind: "gainDesignation", object, designation: "suspected" }),
        );
        // What can't become suspected is not suspected by anyone.
        return able.length === 0
          ? makeSuspected(ctx, permanents)
          : takeKeywordActionOn(ctx, "suspect", able, (ids) => makeSuspected(ctx, ids));
      },
      possible: (ctx, { of }) => isAllowedFor(ctx, "suspect", of),
      phrase: () => "make it suspected",
    },
  },
} satisfies Mechanic;
