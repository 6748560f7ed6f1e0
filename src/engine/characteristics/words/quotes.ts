/** The card's own words, for what has no others. */

import type { Condition } from "../../../ir/condition.ts";
import type { Static } from "../../../ir/static.ts";
import type { Context } from "../../context.ts";
import { abilitiesOf } from "../abilities.ts";
import { conditionFact, eventWordsOf } from "./facts.ts";
import { BARE_EFFECT, isConcealed, nameOf } from "./names.ts";
import { type Fact, fact, type Words } from "./wording.ts";

function textOf({ game, source, ability }: Context): string {
  if (isConcealed(game, source)) return "";
  return (ability ? [ability] : abilitiesOf(game, source).spell).map(({ text }) => text).join("\n");
}

/** The part of the ability's text that the pattern finds, unless it finds several that differ. */
export function clauseOf(ctx: Context, pattern: RegExp): Words {
  const [clause, other] = new Set(textOf(ctx).match(pattern));
  return other === undefined ? clause : undefined;
}

/** An effect on the rules that begins, by what it forbids or else by the sentence that makes it. */
export function ruleEffectText(ctx: Context, node: Static, lasts: string): string {
  const [who, toDo] = (node.kind === "cant" && eventWordsOf(ctx, node.event)) || [];
  const name = nameOf(ctx.game, ctx.source);
  if (who && toDo)
    return `Because of ${name}, ${/^an? /.test(who) ? `${who.replace(/^an?/, "no")} can` : `${who} can't`} ${toDo}${lasts}.`;
  const words =
    node.kind === "cant" ? /\b(can't|gains?(?! \w+ life| life)|detain)\b/ : /\b(until|this turn|as long as)\b/i;
  const sentences = textOf(ctx).split(/(?<=\.)\s+/);
  const fitting = sentences.filter((each) => words.test(each));
  const quoted = (fitting.length > 0 ? fitting : sentences).join(" ").replaceAll("\n", " ");
  return `${name === BARE_EFFECT ? name : `An effect of ${name}`} begins${lasts && `, and lasts${lasts}`}${quoted && ` (“${quoted}”)`}.`;
}

/** Why a condition that was found false is so. */
export function whyFalse(ctx: Context, condition: Condition): Fact {
  const found = conditionFact(ctx, condition);
  if (found) return found;
  const clause = clauseOf(ctx, /(?<=\b(?:[Ii]f|[Aa]s long as) )[^,.\n]+/g);
  return fact(clause ? `“${clause}” is not true` : "its condition is not met");
}
