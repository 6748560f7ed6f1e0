import { everythingThatFits, fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { asActor, type Context, DONE, remember } from "../../../engine/context.ts";
import { askEntities, askOption, askWord, askYesNo } from "../../../engine/decisions/ask.ts";
import { combined, execute } from "../../../engine/effects/execute.ts";
import { commit } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { playersFrom } from "../../../engine/state/players.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inSecret } from "../../choices/secret/secrecy.ts";
import { NOTICE_OF_PLAYER } from "../../triggers/simple-events.ts";
import "./ir.ts";

export interface Ballot {
  readonly player: PlayerId;
  readonly choice: string | Id;
}

declare module "../../../engine/context.ts" {
  interface Outcome {
    readonly ballots?: readonly Ballot[];
  }
}
declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    votingEnds: { player: PlayerId; ballots: readonly Ballot[] };
  }
}

const VOTES = "votes";
const ballotsOf = (ctx: Context): readonly Ballot[] => ctx.memory[VOTES]?.ballots ?? [];
const votersFor = (ctx: Context, choice: Ballot["choice"]): PlayerId[] =>
  flatMap(ballotsOf(ctx), (ballot) => (ballot.choice === choice ? [ballot.player] : []));
const tally = (ctx: Context, choice: Ballot["choice"]): number => votersFor(ctx, choice).length;

/** The choices with the most votes. */
function leaders(ctx: Context): Ballot["choice"][] {
  const choices = [...new Set(ballotsOf(ctx).map(({ choice }) => choice))];
  const most = Math.max(...choices.map((choice) => tally(ctx, choice)));
  return choices.filter((choice) => tally(ctx, choice) === most);
}

function announce(game: Game, { player, choice }: Ballot): void {
  game.log?.say(
    `${nameOf(game, player)} votes for ${typeof choice === "string" ? choice : nameOf(game, choice)}.`,
    "701.38a",
  );
}

function castVote(ctx: Context, voter: PlayerId, node: Effect<"vote">): Ballot[] {
  const { game } = ctx;
  const [latest] = inForce(game, "choosesVotes").toSorted((a, b) => b.timestamp - a.timestamp);
  const player = latest?.ctx.controller ?? voter;
  const about = (): string => (player === voter ? "what to vote for" : `what ${nameOf(game, voter)} votes for`);
  const choose = (): Ballot["choice"] | undefined => {
    if (!("kind" in node.for)) return askWord(game, player, about, node.for);
    const filter = node.for;
    const candidates = asActor(ctx, voter, () => everythingThatFits(ctx, filter));
    return askEntities(game, { purpose: "choose", player, about, candidates, min: node.optional ? 0 : 1, max: 1 })[0];
  };
  const choice = node.secretly ? inSecret(game, player, choose) : choose();
  if (choice === undefined) return [];
  if (!node.secretly) announce(game, { player: voter, choice });
  return [{ player: voter, choice }];
}

export const votes = {
  effects: {
    vote: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ballots: Ballot[] = [];
        for (const player of playersFrom(game, ctx.controller)) {
          ballots.push(...castVote(ctx, player, node));
          for (const extra of inForce(game, "extraVote").filter((effect) => effect.ctx.controller === player)) {
            const about = (): string => "whether to vote again";
            if (!extra.node.optional || askYesNo(game, { purpose: "may", player, about, rule: "701.38d" }))
              ballots.push(...castVote(ctx, player, node));
          }
        }
        for (const ballot of node.secretly ? ballots : []) announce(game, ballot);
        remember(ctx, VOTES, { ...DONE, ballots });
        commit(game, [{ kind: "votingEnds", player: ctx.controller, ballots }]);
        return DONE;
      },
      phrase: null,
    },
    villainousChoice: {
      // 701.55b: an option may be chosen although it is impossible.
      run: (ctx, node) => {
        const options = node.options.map((option) => ({ ...option, label: option.text }));
        const about = (): string => "one side of a villainous choice";
        const again = inForce(ctx.game, "facesChoiceAgain").filter((each) =>
          fits(each.ctx, each.node.player, ctx.actor),
        );
        if (again.length > 0)
          ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} faces that choice ${again.length + 1} times.`, "701.55c");
        return combined(
          Array.from({ length: again.length + 1 }, () =>
            execute(
              ctx,
              askOption(ctx.game, { purpose: "word", player: ctx.actor, about, options, rule: "701.55a" }).effect,
            ),
          ),
        );
      },
      phrase: null,
    },
  },
  amounts: {
    votes: {
      reads: ["anything"],
      value: (ctx, node) => tally(ctx, node.for),
      words: (_ctx, node) => fact(`the number of votes for ${node.for}`, "701.38a"),
    },
  },
  conditions: {
    winsVote: {
      reads: ["anything"],
      holds: (ctx, { word, orTied }) => leaders(ctx).includes(word) && (orTied || leaders(ctx).length === 1),
      words: (ctx, { word }) =>
        fact(`${word} got ${tally(ctx, word)} of ${counted(ballotsOf(ctx).length, "vote")}`, "701.38a"),
    },
  },
  filters: {
    mostVotes: {
      reads: ["anything"],
      test: (ctx, _node, id) => leaders(ctx).includes(id),
      words: () => ["has", "the most votes"],
    },
  },
  measures: {
    votesReceived: {
      reads: ["anything"],
      value: (ctx, _node, id) => tally(ctx, id),
      words: (_node, value) => `${value} votes`,
    },
  },
  selectors: { voters: { reads: ["anything"], select: (ctx, node) => votersFor(ctx, node.for) } },
  events: { votingEnds: NOTICE_OF_PLAYER },
  patterns: {
    votingEnds: {
      reads: ["controller"],
      on: () => ["votingEnds"],
      fit: ({ controller }, _node, event) => {
        if (event.kind !== "votingEnds") return undefined;
        const own = event.ballots.filter(({ player }) => player === controller).map(({ choice }) => choice);
        const voters = (agrees: boolean): PlayerId[] =>
          event.ballots.filter(({ choice }) => own.includes(choice) === agrees).map(({ player }) => player);
        return { player: voters(true), other: voters(false) };
      },
      words: () => ["the players", "finish voting", "finished voting"],
    },
  },
  statics: {
    facesChoiceAgain: { phrase: null },
    extraVote: { phrase: null },
    choosesVotes: { phrase: (ctx) => `${nameOf(ctx.game, ctx.controller)} chooses how each player votes` },
  },
} satisfies Mechanic;
