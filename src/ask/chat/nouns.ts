/** Creatures as players describe them: "a 3/3 with trample", "my 2/2 flyer", "an indestructible guy". */
import type { Filter } from "../../ir/filter.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { keywordName } from "../../oracle/categories.ts";
import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { ofType } from "../../oracle/nouns/vocabulary.ts";
import { category, rule, t } from "../../oracle/rule.ts";
import { color, digits, number } from "../../oracle/terminals.ts";
import { bareNoun, quantity, someone, whose } from "../grammar/categories.ts";
import { head, thing } from "../grammar/nouns.ts";
import type { Noun } from "../meaning.ts";
import type { SpeltKeyword } from "../stage/plain-cards.ts";
import { ME } from "../story/players.ts";

export const CREATURE = ofType("Creature");

const measuring = (kind: "power" | "toughness", amount: number): Filter => ({
  kind: "measures",
  measure: { kind },
  comparison: "=",
  amount,
});
export const creatureWithPower = (power: number): Filter[] => [measuring("power", power), CREATURE];

/** The same filter as Oracle text has for "2/2", so that "the 2/2" is "a 2/2 creature" of before. */
const size = phrase(
  t`${digits}/${digits}`,
  (power, toughness): Filter => ({ kind: "and", of: [measuring("power", power), measuring("toughness", toughness)] }),
);

const spelt = (keyword: SpeltKeyword["keyword"], text: string): SpeltKeyword => ({ kind: "keyword", keyword, text });
const quality = oneOf<string>(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  words({ everything: "everything", creatures: "creatures", artifacts: "artifacts", instants: "instants" }),
);
const keyword = oneOf<Filter>(
  phrase(t`${keywordName}`, (name): Filter => ({ kind: "keyword", keyword: name })),
  phrase(t`(protection from|pro) ${quality}`, (from) => spelt("protection", `protection from ${from}`)),
  phrase(t`ward ${number}`, (cost) => spelt("ward", `ward {${cost}}`)),
  phrase(t`${words({ toxic: "toxic", annihilator: "annihilator" })} ${number}`, (name, count) =>
    spelt(name, `${name} ${count}`),
  ),
);
export const keywords = category<readonly Filter[]>("keywords");

const bearer = words({
  "flyer|flier": "flying",
  trampler: "trample",
  lifelinker: "lifelink",
  deathtoucher: "deathtouch",
  "(first striker|first-striker)": "first strike",
  "(double striker|double-striker)": "double strike",
});

export function combatRoleOf(noun: Noun): "attacker" | "blocker" | undefined {
  const kinds =
    noun.kind === "thing" && noun.determiner === "the" && noun.count === 1 && !noun.card
      ? noun.qualities.map(({ kind }) => kind)
      : [];
  return kinds.length > 2
    ? undefined
    : kinds.includes("attacking")
      ? "attacker"
      : kinds.includes("blocking")
        ? "blocker"
        : undefined;
}

const combatant = words<Filter>({ attacker: { kind: "attacking" }, blocker: { kind: "blocking" } });

export const playersNouns: Text = [
  rule(bareNoun, t`${oneOf<Noun | null>(whose, words({ the: null }))} ${combatant}`, (owner, filter) =>
    thing("the", { qualities: [filter, CREATURE], number: "one" }, { whose: owner ?? undefined }),
  ),
  rule(bareNoun, t`${number} or ${number} ${head}`, (_one, _other, rest) =>
    thing("a", rest, { wanted: "how many", count: undefined }),
  ),
  rule(quantity, t`${number} or ${number}`, (_one, _other) => "asked"),
  rule(someone, t`${whose} face`, (owner) => (owner.kind === "thing" ? undefined : owner)),
  rule(someone, t`each opponent`, () => ({ kind: "opponent" })),
  rule(keywords, t`${keyword}`, (only) => [only]),
  rule(keywords, t`${keywords} [and] ${keyword}`, (before, next) => [...before, next]),

  rule(head, t`${size} ${many(keyword)}`, (filter, more) => ({
    qualities: [filter, CREATURE, ...more],
    number: "one",
  })),
  rule(head, t`${size} (s|'s)`, (filter) => ({ qualities: [filter, CREATURE], number: "many" })),
  rule(head, t`${bearer}`, (name) => ({ qualities: [CREATURE, { kind: "keyword", keyword: name }], number: "both" })),
  rule(head, t`${keyword} ${head}`, (filter, rest) =>
    rest.card ? undefined : { ...rest, qualities: [filter, ...rest.qualities] },
  ),
  rule(head, t`${head} (with|that have|that has) ${keywords}`, (rest, more) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, ...more] },
  ),
  rule(head, t`vanilla ${head}`, (rest) => (rest.card ? undefined : rest)),

  rule(bareNoun, t`(mine|my own)`, () =>
    thing("the", { qualities: [], number: "one" }, { isElliptical: true, whose: { kind: "player", name: ME } }),
  ),
];
