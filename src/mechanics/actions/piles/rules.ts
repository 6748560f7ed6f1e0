import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { follow, named, select, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Outcome } from "../../../engine/context.ts";
import { type Context, DONE, outcomeOf, recall, remember } from "../../../engine/context.ts";
import { askEntities, askOne, askOption } from "../../../engine/decisions/ask.ts";
import { shuffledCards } from "../../../engine/decisions/chance.ts";
import { available } from "../../../engine/decisions/choose.ts";
import { whoChooses } from "../../../engine/decisions/chooser.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { opponentsOf } from "../../../engine/state/players.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { placeObject, reserveObject, updateObject } from "../../../engine/state/write.ts";
import { inZone } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import "./ir.ts";

const PILES = ["pile 1", "pile 2"] as const;
const PICKED = "chosen pile";
const allPilesName = (picked: boolean): string => (picked ? "chosen piles" : "other piles");

const pileOf = (ctx: Context, name: string): readonly Id[] => ctx.memory[name]?.entities ?? [];

/** Where several players make piles, each one's are kept under names of their own. */
const nameFor = (name: string, maker: PlayerId | undefined): string =>
  maker === undefined ? name : `${name} of ${maker}`;

function askPile(ctx: Context, player: PlayerId, maker?: PlayerId): readonly Id[] {
  const { game } = ctx;
  const options = PILES.map((label) => ({ label }));
  const about = (): string =>
    `a pile${maker === undefined ? "" : ` of ${nameOf(game, maker)}'s`} for ${nameOf(game, ctx.source)}`;
  return pileOf(ctx, nameFor(askOption(game, { purpose: "word", player, about, options, rule: "700.3" }).label, maker));
}

function choosePile(ctx: Context, player: PlayerId, maker?: PlayerId): readonly Id[] {
  const { game } = ctx;
  const ids = askPile(ctx, player, maker);
  game.log?.say(`${nameOf(game, player)} chooses the pile with ${namesOf(game, ids)}.`, "700.3");
  remember(ctx, nameFor(PICKED, maker), { ...outcomeOf(ids), done: true });
  const others = flatMap(PILES, (pile) => pileOf(ctx, nameFor(pile, maker))).filter((id) => !ids.includes(id));
  remember(ctx, allPilesName(true), outcomeOf([...pileOf(ctx, allPilesName(true)), ...ids]));
  remember(ctx, allPilesName(false), outcomeOf([...pileOf(ctx, allPilesName(false)), ...others]));
  return ids;
}

function exilePiles(ctx: Context, { piles }: Effect<"exilePiles">): Outcome {
  const { game } = ctx;
  let isWhole = true;
  const exiled = piles.map(({ objects, faceDown }, at) => {
    const move: Effect = { kind: "move", objects, to: "exile", ...(faceDown ? { faceDown } : {}) };
    const { entities, done } = execute(ctx, move);
    const ids = entities.map((id) => follow(ctx, id)).filter((id) => isIn(game, id, "exile"));
    remember(ctx, PILES[at] ?? PILES[1], outcomeOf(ids));
    isWhole &&= done;
    return ids;
  });
  return { ...outcomeOf(flat(exiled)), done: isWhole };
}

/** Each card is made a new object in its new place, so that no id says which is which. */
function shufflePile(ctx: Context): Outcome {
  const { game } = ctx;
  const ids = shuffledCards(game, pileOf(ctx, PILES[0])).map((old) => {
    const record = objectOf(game, old);
    const id = reserveObject(game, record, record.origin);
    updateObject(game, id, { faceDown: record.faceDown, marks: record.marks });
    depart(game, old, id);
    placeObject(game, id);
    ctx.moved = { ...ctx.moved, [old]: id };
    return id;
  });
  game.log?.say(`${nameOf(game, ctx.actor)} shuffles the pile.`, "701.24a");
  remember(ctx, PILES[0], outcomeOf(ids));
  return outcomeOf(ids);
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
        for (const [at, ids] of [first, second].entries())
          remember(ctx, nameFor(`pile ${at + 1}`, player), outcomeOf(ids));
        remember(ctx, PILES[0], outcomeOf(first));
        remember(ctx, PILES[1], outcomeOf(second));
        remember(ctx, PICKED, outcomeOf([]));
        return outcomeOf(candidates);
      },
      phrase: null,
    },
    exilePiles: {
      run: exilePiles,
      possible: (ctx, { piles }) => piles.every(({ objects }) => available(ctx, objects)),
      phrase: () => "exile cards in a pile",
    },
    shufflePile: { run: shufflePile, phrase: () => "shuffle the pile" },
    lookAtPiles: {
      run: (ctx) => {
        const { game, actor } = ctx;
        const isTold = game.log?.reader === null || game.log?.reader === actor;
        for (const pile of PILES) {
          const names = pileOf(ctx, pile).map((id) => objectOf(game, id).base.name);
          game.log?.say(`${nameOf(game, actor)} looks at ${pile}${isTold ? `: ${listed(names)}` : ""}.`, "406.3");
        }
        return DONE;
      },
      phrase: () => "look at the piles",
    },
    turnPileUp: {
      run: (ctx) => {
        const { game, actor } = ctx;
        const ids = askPile(ctx, actor);
        for (const id of ids) updateObject(game, id, { faceDown: null });
        const label = PILES.find((pile) => pileOf(ctx, pile) === ids);
        game.log?.say(`${nameOf(game, actor)} turns ${label} face up: ${namesOf(game, ids)}.`, "406.3");
        return outcomeOf(ids);
      },
      phrase: () => "turn a pile face up",
    },
    choosePile: {
      run: (ctx, { of, byOpponent }) => {
        const { game } = ctx;
        for (const maker of of ? selectPlayers(ctx, of) : [undefined]) {
          const chooser =
            byOpponent && maker !== undefined
              ? askOne(game, maker, () => "an opponent to choose a pile", opponentsOf(game, maker))
              : ctx.actor;
          if (chooser !== undefined) choosePile(ctx, chooser, maker);
        }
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
    ownPile: { reads: ["anything"], select: (ctx) => pileOf(ctx, nameFor(PICKED, ctx.actor)) },
    everyPile: { reads: ["anything"], select: (ctx, { picked }) => pileOf(ctx, allPilesName(picked)) },
    topOfPile: {
      reads: ["anything"],
      select: (ctx) => everythingThatFits(ctx, allOf(inZone("exile"), { kind: "exiledWith", source: SELF })).slice(-1),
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
