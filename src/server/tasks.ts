/** What the server's threads do. Answers leave as JSON text, so that the main thread only passes them on. */
import { BroadcastChannel } from "node:worker_threads";
import { dataHome } from "../node/store/home.ts";
import { type UpdateOptions, updateData } from "../node/update/update-data.ts";
import { noTotals } from "../scenario/result.ts";
import { type RunOptions, runScenarios } from "../scenario/run.ts";
import type { DownloadState } from "../site/download-state.ts";
import { lookUpCard, lookUpRule, type SearchRequest } from "../site/lookups.ts";
import { makePieces } from "../site/make-pieces.ts";
import { Searching } from "./searching.ts";
import { describeSite, openData, untilChanged } from "./stored.ts";

const home = dataHome();
const data = untilChanged(home, () => openData(home));
const searching = untilChanged(home, () => new Searching(home));
const pieces = untilChanged(home, () => makePieces(data(), describeSite(home, true).buckets));

export type DownloadSettings = Omit<UpdateOptions, "onProgress" | "onRetry" | "wait">;

function piece(path: string): string | undefined {
  const make = pieces().get(path);
  return make && JSON.stringify(make());
}

function card(name: string): string {
  return JSON.stringify(lookUpCard(data(), name));
}

function rule({ query, search }: { readonly query: string; readonly search: boolean }): string {
  return JSON.stringify(lookUpRule(data(), query, search));
}

function prepareSearch(_: undefined): Promise<void> {
  return searching().prepare();
}

async function search(request: SearchRequest): Promise<{ readonly json: string; readonly isReady: boolean }> {
  const answer = await searching().answer(request);
  return { json: JSON.stringify(answer), isReady: !("compiling" in answer) };
}

function run({ text, ...options }: RunOptions & { readonly text: string }): string {
  const totals = noTotals();
  const results = Array.from(runScenarios(text, "request", data().cards, options), ({ stack: _, ...result }) => {
    totals[result.status] += 1;
    return result;
  });
  return JSON.stringify({ results, totals });
}

/** Tells its progress on the channel of that name. */
async function download({ channel, ...settings }: DownloadSettings & { readonly channel: string }): Promise<void> {
  const listeners = new BroadcastChannel(channel);
  const tell = (state: DownloadState): void => listeners.postMessage(state);
  await updateData(home, {
    ...settings,
    onProgress: (kind, received, total) => tell({ state: "downloading", kind, received, total: total ?? null }),
    onRetry: (problem) => tell({ state: "retrying", problem }),
  }).finally(() => listeners.close());
}

export const serverTasks = { piece, card, rule, prepareSearch, search, run, download };
