import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, recall, remember } from "../../../engine/context.ts";
import { askOne, askOption, askWord, askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { playersFrom } from "../../../engine/state/players.ts";
import type { Effect } from "../../../ir/effect.ts";
import "./ir.ts";

const MOST = "most votes";
const tallyName = (choice: string | number): string => `votes for ${choice}`;
const tally = (ctx: Context, choice: string | number): number => recall(ctx, tallyName(choice)).amount;

function castVote(ctx: Context, player: PlayerId, node: Effect<"vote">): void {
  const { game } = ctx;
  const about = (): string => "what to vote for";
  const choice =
    "kind" in node.for
      ? askOne(game, player, about, everythingThatFits(ctx, node.for))
      : askWord(game, player, about, node.for);
  if (choice === undefined) return;
  game.log?.say(
    `${nameOf(game, player)} votes for ${typeof choice === "string" ? choice : nameOf(game, choice)}.`,
    "701.38a",
  );
  const amount = tally(ctx, choice) + 1;
  const most = recall(ctx, MOST).amount;
  remember(ctx, tallyName(choice), { ...DONE, amount });
  // `done` records whether one choice has the lead to itself.
  if (amount >= most) remember(ctx, MOST, { done: amount > most, entities: [], amount });
}

export const votes = {
  effects: {
    vote: {
      run: (ctx, node) => {
        const { game } = ctx;
        for (const player of playersFrom(game, ctx.controller)) {
          castVote(ctx, player, node);
          for (const extra of inForce(game, "extraVote").filter((effect) => effect.ctx.controller === player)) {
            const about = (): string => "whether to vote again";
            if (!extra.node.optional || askYesNo(game, { purpose: "may", player, about, rule: "701.38d" }))
              castVote(ctx, player, node);
          }
        }
        return DONE;
      },
      phrase: null,
    },
    villainousChoice: {
      // 701.55b: an option may be chosen although it is impossible.
      run: (ctx, node) => {
        const options = node.options.map((option) => ({ ...option, label: option.text }));
        const about = (): string => "one side of a villainous choice";
        return execute(
          ctx,
          askOption(ctx.game, { purpose: "word", player: ctx.actor, about, options, rule: "701.55a" }).effect,
        );
      },
      phrase: null,
    },
  },
  amounts: { votes: { reads: ["anything"], value: (ctx, node) => tally(ctx, node.for), words: null } },
  conditions: {
    winsVote: {
      reads: ["anything"],
      holds: (ctx, { word, orTied }) =>
        tally(ctx, word) === recall(ctx, MOST).amount && (orTied || recall(ctx, MOST).done),
      words: null,
    },
  },
  filters: {
    mostVotes: {
      reads: ["anything"],
      test: (ctx, _node, id) => tally(ctx, id) > 0 && tally(ctx, id) === recall(ctx, MOST).amount,
      words: null,
    },
  },
  statics: { extraVote: { phrase: null } },
} satisfies Mechanic;
