import { nameOf } from "../characteristics/words/names.ts";
import { clausesOf } from "../characteristics/words/nouns.ts";
import { askOption } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { canCastThatWay } from "./can-cast.ts";
import { faceOf } from "./proposal.ts";
import { type Way, wordsOf } from "./ways.ts";

declare module "../decisions/ask.ts" {
  interface Option {
    /** For a way to cast, the words that it answers to. */
    readonly words?: readonly string[];
    /** For a way to cast, whether its cost can be paid and its targets chosen. */
    readonly canCastThatWay?: () => boolean;
  }
}

/** 601.2b: first what is paid and which face, then by whose permission. There is at least one way. */
export function chooseWay(game: Game, ways: readonly [Way, ...Way[]], whileResolving = false): Way {
  const [{ player, card }] = ways;
  if (ways.length === 1 && game.agent.hearsOnlyChoices) return ways[0];
  const faces = new Set(ways.map((way) => way.face));
  const groups = new Map<string, { label: string; words: string[]; ways: Way[]; source?: ObjectId }>();
  for (const way of ways) {
    const words = wordsOf(way);
    const label = `${faces.size > 1 ? `${faceOf(game, card, way.face).name}, ` : ""}${words[0]}`;
    const payer = way.alternative.manner.cost ? way.alternative : way.permission;
    const key = `${way.face} ${words} ${way.manner.cost ? `${payer.ctx?.source} ${payer.ctx?.ability?.text}` : ""}`;
    // The card's own name tells none of its ways from another.
    const source = payer.ctx?.source === card ? undefined : payer.ctx?.source;
    const group = groups.get(key) ?? { label, words, ways: [], source };
    group.ways.push(way);
    groups.set(key, group);
  }
  const about = (): string => `how to cast ${nameOf(game, card)}`;
  const options = [...groups.values()].map(({ label, words, ways: own, source }) => ({
    label,
    words,
    ways: own,
    source,
    canCastThatWay: () => own.some((way) => canCastThatWay(game, way, whileResolving)),
  }));
  const assumed =
    options.length > 1
      ? Math.max(
          0,
          options.findIndex((each) => each.canCastThatWay()),
        )
      : 0;
  const group = askOption(game, {
    purpose: "way",
    player,
    about,
    options,
    assumed,
    viable: (index) => options[index]?.canCastThatWay() ?? false,
    bearing: "none",
    rule: "601.2b",
  });
  return choosePermission(game, card, group.ways);
}

/** Of several permissions, one without a limit is assumed. */
export function choosePermission<T extends Pick<Way, "permission" | "player">>(
  game: Game,
  card: ObjectId,
  among: readonly T[],
): T {
  if (among.length === 1 && among[0]) return among[0];
  const options = among
    .toSorted((a, b) => Number(a.permission.use !== undefined) - Number(b.permission.use !== undefined))
    .map((each) => {
      const source = each.permission.ctx?.source;
      // One effect may give a permission for each card type.
      const type =
        each.permission.use &&
        each.permission.spell &&
        clausesOf(each.permission.spell).find((part) => part.kind === "type")?.type;
      const name = source === undefined ? "the rules'" : nameOf(game, source);
      return {
        each,
        source,
        label: type ? `${name}, as ${type.toLowerCase()}` : name,
        words: type ? [type.toLowerCase()] : [],
      };
    });
  const [first] = options;
  if (!first) throw new Error("There is no permission to choose.");

  const about = (): string => `by which permission to play ${nameOf(game, card)}`;
  return askOption(game, { purpose: "permission", player: first.each.player, about, options, rule: "601.3" }).each;
}
