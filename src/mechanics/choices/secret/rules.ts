import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { choiceFor } from "../../../engine/characteristics/evaluate/chosen.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { copyContext, DONE, NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { choicesAhead } from "../../../engine/decisions/choose.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inSecret } from "./secrecy.ts";

const SECRETS = "secret choices";

function choiceText(game: Game, { words, entities, amount }: Outcome): string {
  if (words) return listed(words);
  return entities.length > 0 ? namesOf(game, entities) : `${amount}`;
}

function alternatives(ctx: Context, choice: Effect): Outcome[] {
  if (choice.kind === "chooseWord") return choice.choice.options.map((word) => ({ ...DONE, words: [word] }));
  return choicesAhead(ctx, choice).map((id) => outcomeOf([id]));
}

function secretly(ctx: Context, { effect }: Effect<"secretly">): Outcome {
  const { game, actor, source } = ctx;
  const before = Object.values(objectOf(game, source).marks.chosen ?? {});
  game.log?.say(`${nameOf(game, actor)} chooses in secret for ${nameOf(game, source)}.`, "608.2d");
  const outcome = inSecret(game, actor, () => execute(ctx, effect));
  remember(ctx, SECRETS, { ...DONE, byPlayer: { ...ctx.memory[SECRETS]?.byPlayer, [actor]: outcome } });
  const choice = Object.values(objectOf(game, source).marks.chosen ?? {}).find((each) => !before.includes(each));
  if (choice && !ctx.distributed)
    markObject(game, source, { secret: { by: actor, choice, among: alternatives(ctx, effect), isRevealed: false } });
  return outcome;
}

export const secretChoices = {
  effects: {
    secretly: { run: secretly, phrase: () => "choose in secret" },
    revealChoices: {
      run: ({ game, memory }) => {
        for (const [player, choice] of Object.entries(memory[SECRETS]?.byPlayer ?? {}))
          if (choice.done)
            game.log?.say(`${nameOf(game, Number(player))} chose ${choiceText(game, choice)}.`, "608.2d");
        return DONE;
      },
      phrase: null,
    },
    revealOwnChoice: {
      run: ({ game, source, actor }) => {
        const { secret } = objectOf(game, source).marks;
        if (!secret) return NOT_DONE;
        game.log?.say(`${nameOf(game, actor)} reveals that they chose ${choiceText(game, secret.choice)}.`, "607.2d");
        markObject(game, source, { secret: { ...secret, isRevealed: true } });
        return DONE;
      },
      possible: ({ game, source, actor }) => objectOf(game, source).marks.secret?.by === actor,
      obstacle: ({ game, source, actor }) =>
        fact(`${nameOf(game, actor)} made no secret choice for ${nameOf(game, source)}`, "607.2d"),
      phrase: () => "reveal the secret choice",
    },
    guess: {
      run: (ctx, { whether, text }) => {
        const { game, actor: player } = ctx;
        const about = (): string => `whether to guess that ${text}`;
        const guess = inSecret(game, player, () => askYesNo(game, { purpose: "may", player, about }));
        const isRight = guess === holds(ctx, whether);
        game.log?.say(`${nameOf(game, player)} guesses ${guess ? "yes" : "no"}.`, "608.2d");
        return isRight ? DONE : NOT_DONE;
      },
      phrase: () => "guess",
    },
  },
  conditions: {
    playerChose: {
      reads: ["anything"],
      holds: (ctx, { player, word }) => {
        const made = choiceFor(copyContext(ctx, { distributed: false }), "option");
        return inspect(ctx, player).some((id) => (made?.byPlayer ? made.byPlayer[id] : made)?.words?.includes(word));
      },
      words: (ctx, node) =>
        factIfWorded(
          whole`${namesFor(ctx, node.player)} ${holds(ctx, node) ? "chose" : "did not choose"} ${node.word}`,
        ),
    },
  },
  measures: {
    numberChosen: {
      reads: ["anything"],
      value: (ctx, _node, id) => ctx.memory["chosen number"]?.byPlayer?.[id]?.amount ?? null,
      words: (_node, value) => `chosen the number ${value}`,
    },
  },
} satisfies Mechanic;
