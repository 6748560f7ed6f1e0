import type { AskResult } from "../../src/ask/result.ts";
import type { Rewording } from "../../src/site/rewordings.ts";
import { unreachable } from "../shell/failure.ts";
import { expose } from "../worker/expose.ts";
import { fetchNames } from "./fetched-cards.ts";

export interface Asked {
  readonly question: string;
  readonly skipUnsupported: boolean;
}

export interface Answered {
  readonly result: AskResult;
  /** Its scenario, as it stands in a link to the board. */
  readonly link?: string;
  readonly rewordings: readonly Rewording[];
}

/** The engine is most of the download, and the list of names arrives meanwhile. */
async function loaded(): Promise<typeof import("./answering.ts")> {
  const engine = import("./answering.ts").catch(() => Promise.reject(unreachable()));
  return (await Promise.all([engine, fetchNames()]))[0];
}

const api = {
  prepare: async (draft: string) => (await loaded()).prepare(draft),
  answer: async (asked: Asked, report: (sofar: Answered) => void) => (await loaded()).answer(asked, report),
};

export type AskApi = typeof api;
expose(api);
