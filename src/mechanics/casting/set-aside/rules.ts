import { announceX } from "../../../engine/casting/announce-x.ts";
import { whyNotBegin } from "../../../engine/casting/can-cast.ts";
import { NORMALLY, type Offer } from "../../../engine/casting/permissions.ts";
import { noteCircumstance } from "../../../engine/casting/spell-cost.ts";
import type { Way } from "../../../engine/casting/ways.ts";
import { cardsWith } from "../../../engine/characteristics/by-trait.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectIn, selectObjects } from "../../../engine/characteristics/evaluate/select.ts";
import { type Own, ownContext, ownIn, ownOf } from "../../../engine/characteristics/own-effects.ts";
import { isSorceryTime, whyNotSorceryTime } from "../../../engine/characteristics/sorcery-timing.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { copyContext } from "../../../engine/context.ts";
import { canPay, type PaymentTerms, payCost } from "../../../engine/costs/pay.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Game } from "../../../engine/game.ts";
import { type Refusal, refusal, refuse } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { ActionHandler, Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { candidatesDependOn } from "../../../engine/state/kept-by-player.ts";
import { TURN } from "../../../engine/state/parts.ts";
import { isActive } from "../../../engine/state/players.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { trait } from "../../../engine/state/traits.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { isKind, walk } from "../../../ir/node.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { SetAside } from "./ir.ts";
import "./ir.ts";

const HAS_SPECIAL_ACTION = trait(({ abilities }) => ownIn(abilities, "specialAction").length > 0);

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    setAside: { readonly as: SetAside; readonly turn: number; readonly cost?: Cost };
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    setAside: { object: ObjectId; player: PlayerId; as: SetAside; cost?: Cost; isSpecialAction: boolean };
  }
}

declare module "../../../engine/turn/actions.ts" {
  interface ActionKinds {
    /** Suspend, foretell or plot. `index` counts among the card's special actions. */
    special: { object: ObjectId; index: number };
  }
}

const RULES: Readonly<Record<SetAside, RuleNumber>> = { foretold: "702.143a", plotted: "702.170d", warped: "702.185a" };

function isSetAside(game: Game, id: ObjectId, as: SetAside, earlier: boolean): boolean {
  const { setAside } = objectOf(game, id).marks;
  return setAside?.as === as && (!earlier || setAside.turn < game.state.turn.number);
}

type Special = Own<"specialAction">;

/** 702.170a */
const needsSorceryTime = (word: Special["node"]["word"]): boolean => word === "plot";

/** Why it is not the time, to follow "but". */
function whyNotTime(game: Game, player: PlayerId, card: ObjectId, word: Special["node"]["word"]): string | undefined {
  if (word === "discard") return undefined;
  if (needsSorceryTime(word)) return whyNotSorceryTime(game, player);
  if (word === "foretell")
    return isActive(game, player) || inForce(game, "foretellsOnAnyTurn").some(({ ctx }) => ctx.controller === player)
      ? undefined
      : `it is not ${nameOf(game, player)}'s turn`;
  // 702.62c
  const way: Way = { card, player, face: 0, manner: {}, permission: NORMALLY, alternative: NORMALLY };
  return whyNotBegin(game, way).length === 0 ? undefined : `${nameOf(game, player)} could not begin to cast it now`;
}

const plottable = (game: Game, player: PlayerId): ObjectId[] =>
  flatMap(inForce(game, "mayPlot"), ({ ctx, node }) =>
    ctx.controller === player ? selectObjects(ctx, node.cards) : [],
  );

function whyNotNow({ game, source: card, controller: player }: Context, { node }: Special): string | undefined {
  const isInHand = isIn(game, card, "hand") && objectOf(game, card).owner === player;
  return isInHand || (node.word === "plot" && plottable(game, player).includes(card))
    ? whyNotTime(game, player, card, node.word)
    : "it is not in their hand";
}

function whyNotTake(ctx: Context, special: Special): Refusal | undefined {
  const { game, source: card, controller: player } = ctx;
  const { node, ability } = special;
  const cause = whyNotNow(ctx, special);
  if (cause === undefined) return undefined;
  return refusal(
    `${nameOf(game, player)} would ${node.word} ${nameOf(game, card)}, but ${cause}.`,
    ability.rule,
    "116.2",
  );
}

const termsOf = (object: ObjectId, action: string): PaymentTerms => ({ purpose: { for: "special", object, action } });

const special: ActionHandler<"special"> = {
  of: (game, object) =>
    ownOf(game, object, "specialAction").map(({ node, ability }, index) => ({
      action: { kind: "special", object, index },
      labels: [node.word, ability.text],
    })),
  candidates: (game, player) =>
    flatMap(cardsWith(game, "hand", player, HAS_SPECIAL_ACTION).concat(plottable(game, player)), (object) =>
      flatMap(ownOf(game, object, "specialAction"), ({ node }, index) =>
        game.usesCaches && needsSorceryTime(node.word) && !isSorceryTime(game, player)
          ? []
          : ({ kind: "special", object, index } as const),
      ),
    ),
  isLegal: (game, player, { object, index }) => {
    const own = ownOf(game, object, "specialAction")[index];
    if (!own) return false;
    const ctx = copyContext(ownContext(game, object, player, own.ability), { x: own.node.leastX ?? 0 });
    return whyNotNow(ctx, own) === undefined && canPay(ctx, own.node.cost, termsOf(object, own.node.word));
  },
  take: (game, player, { object, index }) => {
    const own = ownOf(game, object, "specialAction")[index];
    if (!own) refuse(refusal(`${nameOf(game, object)} offers no such special action.`, "116.2"));
    const { node, ability } = own;
    const ctx = ownContext(game, object, player, ability);
    const why = whyNotTake(ctx, own);
    if (why) refuse(why);
    const withX = announceX(ctx, node.cost, () => ({ min: node.leastX }));
    game.log?.say(
      `${nameOf(game, player)} takes the special action to ${node.word} ${nameOf(game, object)}${withX}.`,
      ability.rule,
      "116.2",
    );
    payCost(ctx, node.cost, termsOf(object, node.word));
    execute(ctx, node.effect);
  },
};

/** 702.143d: a card that an effect has made foretold has its own foretell cost, besides any that the effect gives it. */
function foretellCosts(game: Game, card: ObjectId): Cost[] {
  const { marks, card: printed } = objectOf(game, card);
  const given = marks.setAside?.cost;
  const costs = given ? [given] : [];
  if (
    given &&
    marks.exiledWith !== undefined &&
    objectOf(game, marks.exiledWith).origin === objectOf(game, card).origin
  )
    return costs;
  walk(printed?.whole.abilities, (node) => {
    if (isKind<Effect<"setAside">>(node, "setAside") && node.cards?.kind === "self" && node.cost) costs.push(node.cost);
  });
  return costs;
}

export const exileCasting = {
  actions: { special },
  statics: { specialAction: { phrase: null }, mayPlot: { phrase: null }, foretellsOnAnyTurn: { phrase: null } },
  effects: {
    setAside: {
      run: (ctx, { cards, as, cost }) => ({
        events: selectIn(ctx, cards, "exile").map((object) => ({
          kind: "setAside",
          object,
          player: ctx.actor,
          as,
          cost,
          isSpecialAction: ctx.stackObject === null,
        })),
      }),
      phrase: (_ctx, { as }) => `make it ${as}`,
    },
  },
  events: {
    setAside: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object, as, cost } of events) {
          markObject(game, object, { setAside: { as, cost, turn: game.state.turn.number } });
          game.log?.say(`${nameOf(game, object)} is ${as}, and can be cast from exile on a later turn.`, RULES[as]);
        }
      },
      would: null,
    },
  },
  filters: {
    setAside: {
      reads: ["anything"],
      test: ({ game }, { as }, id) => isObject(id) && isSetAside(game, id, as, false),
      words: (_ctx, { as }) => ["adjective", as],
    },
  },
  patterns: {
    setsAside: {
      reads: [],
      on: () => ["setAside"],
      fit: (ctx, { as, player, object }, event) => {
        if (
          event.kind !== "setAside" ||
          event.as !== as ||
          (player && !(event.isSpecialAction && fits(ctx, player, event.player)))
        )
          return undefined;
        return !object || fits(ctx, object, event.object) ? { player: event.player, object: event.object } : undefined;
      },
      words: (ctx, { as, player, object }) =>
        player
          ? doing(ctx, player, `make a card ${as}`, `made a card ${as}`)
          : object
            ? doing(ctx, object, `become ${as}`, `became ${as}`)
            : NO_WORDS,
    },
  },
  hooks: {
    permissions: (game, player, card, what): Offer[] => {
      const { owner, marks } = objectOf(game, card);
      if (!marks.setAside || owner !== player || what !== "spells") return [];
      candidatesDependOn(game, TURN);
      if (isSetAside(game, card, "foretold", true))
        return foretellCosts(game, card).map((cost) => ({ manner: { word: "foretell", cost }, rule: RULES.foretold }));
      if (isSetAside(game, card, "warped", true)) return [{ manner: {}, rule: RULES.warped }];
      const isTime = isSetAside(game, card, "plotted", true) && whyNotSorceryTime(game, player) === undefined;
      return isTime ? [{ manner: { word: "plot", cost: [] }, rule: RULES.plotted }] : [];
    },
    // 702.143c
    spellProposed: (ctx, { card }) => {
      if (isSetAside(ctx.game, card, "foretold", false)) noteCircumstance(ctx, "foretold");
    },
  },
} satisfies Mechanic;
