import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { named, select } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askEntities, askOption } from "../../../engine/decisions/ask.ts";
import { whoChooses } from "../../../engine/decisions/chooser.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import "./ir.ts";

const PILES = ["pile 1", "pile 2"] as const;
const PICKED = "chosen pile";

const pileOf = (ctx: Context, name: string): readonly Id[] => ctx.memory[name]?.entities ?? [];

function choosePile(ctx: Context, player: PlayerId): readonly Id[] {
  const { game } = ctx;
  const options = PILES.map((label) => ({ label }));
  const about = (): string => `a pile for ${nameOf(game, ctx.source)}`;
  const ids = pileOf(ctx, askOption(game, { purpose: "word", player, about, options, rule: "700.3" }).label);
  game.log?.say(`${nameOf(game, player)} chooses the pile with ${namesOf(game, ids)}.`, "700.3");
  remember(ctx, PICKED, { ...outcomeOf(ids), done: true });
  return ids;
}

export const piles = {
  effects: {
    separate: {
      run: (ctx, node) => {
        const { game, actor: player } = ctx;
        const candidates = select(ctx, node.objects);
        const about = (): string => "what goes in the first pile";
        const first = askEntities(game, {
          purpose: "choose",
          player,
          about,
          candidates,
          min: 0,
          max: candidates.length,
        });
        const second = candidates.filter((id) => !first.includes(id));
        game.log?.say(
          `${nameOf(game, player)} makes a pile of ${namesOf(game, first)}, and one of ${namesOf(game, second)}.`,
          "700.3",
        );
        remember(ctx, PILES[0], outcomeOf(first));
        remember(ctx, PILES[1], outcomeOf(second));
        remember(ctx, PICKED, outcomeOf([]));
        return outcomeOf(candidates);
      },
      phrase: null,
    },
    choosePile: {
      run: (ctx) => {
        choosePile(ctx, ctx.actor);
        return DONE;
      },
      phrase: null,
    },
  },
  selectors: {
    pile: {
      reads: ["anything"],
      select: (ctx, node) => {
        const all = named(ctx, node.of);
        const player = recall(ctx, PICKED).done ? undefined : whoChooses(ctx, node.chooser);
        const ids = player === undefined ? pileOf(ctx, PICKED) : choosePile(ctx, player);
        return ids.filter((id) => all.includes(id));
      },
    },
    unchosen: {
      reads: ["anything"],
      select: (ctx, node) => {
        const chosen = named(ctx, node.choice);
        ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} chooses ${namesOf(ctx.game, chosen)}.`, "608.2d");
        return everythingThatFits(ctx, node.among).filter((id) => !chosen.includes(id));
      },
    },
  },
} satisfies Mechanic;
