import { MEANINGS } from "../../search/meaning/vocabulary.ts";
import { KEYWORDS } from "../../search/query/keywords.ts";
import { IS_VALUES } from "../../search/query/operators/facts.ts";
import { ORDERS } from "../../search/query/order.ts";
import { columns } from "../../text/columns.ts";

const WIDTH = 100;

function values(title: string, names: readonly string[]): string[] {
  const lines = names.join(" ").match(new RegExp(`\\S.{0,${WIDTH - 3}}(?= |$)`, "g")) ?? [];
  return ["", title, ...lines.map((line) => `  ${line}`)];
}

export function syntaxLines(): string[] {
  return [
    'Terms are ANDed. "or" offers alternatives, parentheses group, and "-" negates.',
    'Bare words are parts of a name, and !"Lightning Bolt" is a whole one. Text may be a /regular expression/.',
    "",
    ...columns(KEYWORDS.map(({ names, example, finds }) => [example, finds, names.join(" ")])),
    ...values("is: and not:", IS_VALUES),
    ...values("does:", Object.keys(MEANINGS.does)),
    ...values("trigger: and replaces:", Object.keys(MEANINGS.trigger)),
    ...values("cost:", Object.keys(MEANINGS.cost)),
    ...values("order: (direction:desc reverses it)", ORDERS),
    "",
    "Tokens, planes, schemes and the like are found only by their type or set, or with include:extras.",
  ];
}
