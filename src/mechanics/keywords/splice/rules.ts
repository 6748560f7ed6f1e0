import type { Chosen } from "../../../engine/casting/actions.ts";
import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectObjects } from "../../../engine/characteristics/evaluate/select.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { chooseBodies, whyNotAnnounceable } from "../../../engine/stack/announce.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { reveal } from "../../actions/reveal/rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    spliced: readonly ObjectId[];
  }
}

/** 702.47b, 702.47c: the card stays in its hand, and its instructions follow the spell's own. */
function spliced(ctx: Context, chosen: Chosen, card: ObjectId): Chosen {
  const { game, source: spell, controller: player } = ctx;
  const splice = ownOf(game, card, "splice").find(({ node }) => fits(ctx, node.onto, spell));
  const bodies = splice ? abilitiesOf(game, card).spell.map(({ body }) => body) : [];
  if (!splice || bodies.some((body) => whyNotAnnounceable(ctx, body))) return chosen;
  const about = (): string => `whether to splice ${nameOf(game, card)} onto ${nameOf(game, spell)}`;
  if (
    !askYesNo(game, {
      purpose: "pay",
      player,
      about,
      leadsTo: () => [card],
      bearing: "assumed is safest",
      rule: "702.47a",
    })
  )
    return chosen;
  if (game.log)
    game.log.say(
      `${nameOf(game, player)} reveals ${nameOf(game, card)} and splices it onto ${nameOf(game, spell)}.`,
      "702.47a",
    );
  reveal(game, player, [card]);
  markObject(game, spell, { spliced: [...(objectOf(game, spell).marks.spliced ?? []), card] });
  const added = chooseBodies(ctx, bodies);
  return {
    instructions: [...chosen.instructions, ...added.instructions],
    cost: [...chosen.cost, ...splice.node.cost, ...added.cost],
  };
}

export const splice = {
  statics: { splice: { phrase: null } },
  hooks: {
    spellInstructions: (ctx, chosen) =>
      objectsIn(ctx.game, "hand", ctx.controller).reduce((sofar, card) => spliced(ctx, sofar, card), chosen),
  },
  selectors: {
    splicedOnto: {
      reads: ["marks"],
      select: (ctx, { spells }) => {
        const now = selectObjects(ctx, spells);
        // A spell that has been countered is asked about as it last was.
        return flatMap(ctx.game.state.objects, ({ id, next, marks }) =>
          marks.spliced && now.some((each) => each === id || each === next) ? marks.spliced : [],
        );
      },
    },
  },
} satisfies Mechanic;
