import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { columnsOf } from "../index/in-memory.ts";
import { KEYWORDS } from "./keywords.ts";
import { parseQuery, type Query } from "./parse.ts";
import { QueryError } from "./query-error.ts";
import { CardSearch } from "./search.ts";

type Shape = string | { not: Shape } | { and: Shape[] } | { or: Shape[] };

function shapeOf(query: Query): Shape {
  if (query.kind === "term") return `${query.keyword}|${query.comparison}|${query.value}`;
  if (query.kind === "not") return { not: shapeOf(query.of) };
  return query.kind === "and" ? { and: query.of.map(shapeOf) } : { or: query.of.map(shapeOf) };
}

function shapes(leaf: fc.Arbitrary<string>): fc.Arbitrary<Shape> {
  return fc.letrec<{ shape: Shape }>((tie) => {
    const several = fc.array(tie("shape"), { minLength: 2, maxLength: 3 });
    const inner = [fc.record({ not: tie("shape") }), fc.record({ and: several }), fc.record({ or: several })];
    return { shape: fc.oneof({ maxDepth: 4 }, leaf, ...inner) };
  }).shape;
}

/** With no more parentheses than the shape needs, so that precedence is tested. */
function written(shape: Shape, term: (leaf: string) => string, words: { and: string; or: string }): string {
  const part = (inner: Shape, grouped: readonly string[]): string => {
    const text = written(inner, term, words);
    return typeof inner !== "string" && grouped.some((kind) => kind in inner) ? `(${text})` : text;
  };
  if (typeof shape === "string") return term(shape);
  if ("not" in shape) return `-${part(shape.not, ["and", "or"])}`;
  if ("and" in shape) return shape.and.map((inner) => part(inner, ["and", "or"])).join(words.and);
  return shape.or.map((inner) => part(inner, ["or"])).join(words.or);
}

const connectives = fc.record({
  and: fc.constantFrom(" ", "  ", " and ", " AND ", "\t", "\n", "\u00a0"),
  or: fc.constantFrom(" or ", " OR ", "\nOr "),
});

/** One card for each set of the four words. */
const WORDS = ["ash", "birch", "cedar", "dogwood"];
const names = Array.from({ length: 16 }, (_, bits) =>
  ["Grove", ...WORDS.filter((_, at) => bits & (1 << at))].join(" "),
);
const grove = new CardSearch(
  columnsOf(
    names.map((name) => ({ name, type_line: "Land", oracle_text: "{T}: Add {G}." })),
    () => [],
  ),
);

describe("any query", () => {
  it("is read back as the tree that it was written from", () => {
    const leaf = fc
      .tuple(
        fc.constantFrom("o", "t", "pow"),
        fc.constantFrom(":", "=", "!=", "<", "<=", ">", ">="),
        fc.string({ minLength: 1 }).filter((value) => !/[\\|]/.test(value)),
      )
      .map((parts) => parts.join("|"));
    const term = (text: string): string => {
      const [keyword, sign, value = ""] = text.split("|");
      return `${keyword}${sign}${/^\w+$/.test(value) ? value : JSON.stringify(value)}`;
    };
    fc.assert(
      fc.property(shapes(leaf), connectives, (shape, words) => {
        expect(shapeOf(parseQuery(written(shape, term, words)))).toEqual(shape);
      }),
      { numRuns: 300 },
    );
  });

  it("finds the cards that its truth table says", async () => {
    const holds = (shape: Shape, name: string): boolean => {
      if (typeof shape === "string") return name.includes(shape);
      if ("not" in shape) return !holds(shape.not, name);
      return "and" in shape ? shape.and.every((s) => holds(s, name)) : shape.or.some((s) => holds(s, name));
    };
    await fc.assert(
      fc.asyncProperty(shapes(fc.constantFrom(...WORDS)), connectives, async (shape, words) => {
        const { cards } = await grove.search(written(shape, String, words));
        expect(cards.map(({ name }) => name)).toEqual(names.filter((name) => holds(shape, name)).sort());
      }),
      { numRuns: 200 },
    );
  });

  it("is answered, or refused at a place inside it", async () => {
    const keywords = [...KEYWORDS.flatMap((keyword) => keyword.names), "order", "include", "constructor"];
    const signs = [...`()"'“/\\-!:=<>{}[]*+?|^$~ `, " or ", " and ", "3", "rg", "__proto__", "constructor"];
    const piece = fc.oneof(
      fc.constantFrom(...signs),
      fc.constantFrom(...keywords).map((keyword) => ` ${keyword}:`),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
        const query = pieces.join("");
        const outcome = await grove.search(query).catch((error: unknown) => error);
        if (!(outcome instanceof QueryError)) return void expect(outcome).toHaveProperty("total");
        expect(0 <= outcome.start && outcome.start <= outcome.end && outcome.end <= query.length).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });
});

it.each([
  ["o:“draw a card”", "o|:|draw a card"],
  ["o:'draw a card'", "o|:|draw a card"],
  ["o:'can't block'", "o|:|can't block"],
  ["urza's", "|:|urza's"],
  ["'til", "|:|'til"],
  ['!"Fire // Ice"', "!|:|Fire // Ice"],
  ["T:Elf", "t|:|Elf"],
  [String.raw`o:/(a|b) \/ c/`, String.raw`o|:|(a|b) \/ c`],
  ["orc", "|:|orc"],
  ['"or"', "|:|or"],
])("reads %s as one term", (query, shape) => {
  expect(shapeOf(parseQuery(query))).toBe(shape);
});

it.each([
  ["t:elf (c:g or c:b", "(", /never closed/],
  ["t:elf)", ")", /closes nothing/],
  ["t:elf ()", "()", /nothing between/],
  ['c:r o:"draw a', '"draw a', /never closed/],
  ["c:r o:/draw", "/draw", /never closed/],
  ["o:/+1/+1/", "/", /slash within it/],
  ["t:elf or", "or", /term after/],
  ["OR t:elf", "OR", /term before/],
  ["t: elf", "t:", /no space/],
  ["t:elf - c:g", "-", /must touch/],
  ["pow >= 3", ">=", /no space around/],
  ["t:elf usd<2", "usd<", /"usd<" is not supported/],
  ["t:elf artist:guay", "artist:guay", /asks about printings.*data update/],
  ["usd<5", "usd<", /prices/],
  ["unique:art", "art", /"unique:art" is not supported/],
  ["ft:ember", "ft:", /no flavour text/],
  ["tpye:elf", "tpye:", /no operator "tpye:". Did you mean "type:"/],
  ["tpye: elf", "tpye:", /Did you mean "type:"/],
  ["is:comander", "comander", /Did you mean "commander"/],
  ["is:foil", "foil", /is:foil/],
  ["does:drwa", "drwa", /Did you mean "draw"/],
  ["f:modren", "modren", /Did you mean "modern"/],
  ["c:purple", "purple", /not a set of colours/],
  ["c:cg", "cg", /not a set of colours/],
  ["m:R/P", "R/P", /need braces/],
  ["devotion:GU", "GU", /one colour/],
  ["pow>big", "big", /not a number/],
  ["r:epic", "epic", /common, uncommon/],
  ["date>2024-13-01", "2024-13-01", /not a date/],
  ["t>elf", ">", /not compared by size/],
  ["c:/r/", "/r/", /no regular expression/],
  ["rule:trample", "trample", /not a rule's number/],
  ["rule:106.99", "106.99", /no rule 106.99/],
  ["order:usd", "usd", /order:usd/],
  ["-order:cmc", "order:cmc", /negated/],
  ["o:/(draw/", "/(draw/", /unterminated group/],
  [`${"(".repeat(5000)}a`, "(", /100 deep/],
])("points at the fault in %s", async (query, words, problem) => {
  const error = await grove.search(query).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(QueryError);
  expect([query.slice(error.start, error.end), error.problem]).toEqual([words, expect.stringMatching(problem)]);
});

it("marks the place under the query", async () => {
  await expect(grove.search("t:elf\tpow>big")).rejects.toThrow(/^Column 11 .*\n {2}t:elf pow>big\n {12}\^{3}$/);
});
