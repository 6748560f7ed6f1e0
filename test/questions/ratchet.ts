/** The two committed lists that say what is expected of the judges' questions. */
import { join } from "node:path";
import type { AskResult } from "../../src/ask/result.ts";
import { idsWithRules, readIds, writeIds } from "../support/id-lists.ts";
import { ROOT } from "../support/shared-data.ts";
import { agrees, isAnswered, isSetAside, type JudgesQuestion } from "./judges.ts";

const RIGHT = join(ROOT, "test", "questions", "right.txt");
const OUTDATED = join(ROOT, "test", "questions", "outdated.yaml");

export interface Asked {
  readonly row: JudgesQuestion;
  readonly result: AskResult;
}

export const rightList = (): Set<string> => readIds(RIGHT);
export const outdatedList = (): Set<string> => new Set(idsWithRules(OUTDATED));

export interface Standing {
  /** Answered, and not against the judge's verdict unless that is listed as outdated. */
  readonly right: readonly Asked[];
  /** On the list of right answers, and no longer right. */
  readonly lost: readonly Asked[];
  /** Against the judge's verdict, and not listed. */
  readonly differing: readonly Asked[];
  /** Listed as outdated, and yet agreed with. */
  readonly notOutdated: readonly Asked[];
}

export function standing(asked: readonly Asked[]): Standing {
  const [listed, outdated] = [rightList(), outdatedList()];
  const differing = asked.filter(({ row, result }) => agrees(row, result) === false && !outdated.has(row.id));
  const right = asked.filter((each) => isAnswered(each.result) && !differing.includes(each));
  return {
    right,
    lost: asked.filter((each) => listed.has(each.row.id) && !right.includes(each)),
    differing,
    notOutdated: asked.filter(({ row, result }) => outdated.has(row.id) && agrees(row, result)),
  };
}

export function writeRightList({ right }: Standing): void {
  writeIds(
    RIGHT,
    right.map(({ row }) => row.id),
  );
}

/** Their ids, but of those that are set aside only how many they are. */
export function named(some: readonly Asked[]): string[] {
  const open = some.filter(({ row }) => !isSetAside(row)).map(({ row }) => row.id);
  return open.length < some.length ? [...open, `(${some.length - open.length} set aside)`] : open;
}
