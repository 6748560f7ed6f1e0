import type { PrintedCard } from "../../cards/printed.ts";
import { type Coverage, isInPool, LONG_RULE, measureCoverage, type Share } from "../../compile/coverage.ts";
import { openCards } from "../../node/open.ts";
import { UserError } from "../../text/user-error.ts";
import { print, printWarning } from "../output.ts";
import { answerAsWorker, verdictsInParallel } from "./parallel.ts";

export interface CoverageFlags {
  readonly list?: boolean;
  readonly refused?: boolean;
  readonly match?: string;
  readonly json?: boolean;
  readonly worker?: boolean;
}

const PHRASES_SHOWN = 40;

function matcher(source: string | undefined): (card: PrintedCard) => boolean {
  if (source === undefined) return () => true;
  try {
    const pattern = new RegExp(source, "im");
    return (card) =>
      [card, ...(card.card_faces ?? [])].some((face) =>
        pattern.test([face.name, face.type_line, face.oracle_text].join("\n")),
      );
  } catch {
    throw new UserError(
      `--match "${source}" is not a regular expression. Put a backslash before any of ( ) [ ] + * ?.`,
    );
  }
}

const figure = (n: number): string => n.toLocaleString("en-US");
const share = ({ supported, total }: Share): string =>
  `${figure(supported)} of ${figure(total)} (${total === 0 ? 0 : ((100 * supported) / total).toFixed(1)}%)`;

function showSummary({ pool, top, phrases, rules }: Coverage): void {
  print(`Supported cards: ${share(pool)}`);
  if (top.total > 0) print(`Among the most played: ${share(top)}`);
  print(`Grammar rules: ${figure(rules.total)}, of which ${figure(rules.usedOnce.length)} are used by only one card`);
  print(
    `  ${figure(rules.unused.length)} are used by none, and ${figure(rules.long.length)} have ${LONG_RULE} literal words or more`,
  );
  if (phrases.length > 0) print("\nPhrases that are not understood, by the cards that each alone blocks:");
  for (const { phrase, cards } of phrases.slice(0, PHRASES_SHOWN)) {
    print(`${figure(cards.length).padStart(6)}  ${phrase}  (as on ${cards[0]})`);
  }
}

function showRefused({ refused }: Coverage): void {
  const rows = refused.flatMap(({ card, refusals }) =>
    refusals.map(({ cause, reason, line, column }) => {
      const marked = `${line.slice(0, column)}⟦${line.slice(column)}`.replaceAll("\n", " ¶ ");
      const why = reason === "these words are not understood" ? cause : `${cause}: ${reason}`;
      return [card.name, card.edhrec_rank ?? "", refusals.length, why, marked].join("\t");
    }),
  );
  if (rows.length > 0) print(rows.join("\n"));
}

export async function coverage(flags: CoverageFlags): Promise<void> {
  if (flags.worker) return answerAsWorker();
  const source = openCards();
  const matches = matcher(flags.match);
  if (source.howToGetMore) printWarning(source.howToGetMore);
  const all = [...source.all()];
  const cards = (all.some(isInPool) ? all.filter(isInPool) : all).filter(matches);
  const result = measureCoverage(cards, await verdictsInParallel(cards));
  const { pool, top, phrases, rules, supported } = result;
  if (flags.json) print(JSON.stringify(flags.list ? supported : { pool, top, rules, phrases }, null, 2));
  else if (flags.list) print(supported.join("\n"));
  else if (flags.refused) showRefused(result);
  else showSummary(result);
}
