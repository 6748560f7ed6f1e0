/** What the server's threads do. Answers leave as JSON text, so that the main thread only passes them on. */

import { BroadcastChannel } from "node:worker_threads";
import { ask as answer } from "../ask/ask.ts";
import { openSearch } from "../node/search/open-search.ts";
import { dataHome } from "../node/store/home.ts";
import { Store } from "../node/store/store.ts";
import { type UpdateOptions, updateData } from "../node/update/update-data.ts";
import { noTotals } from "../scenario/result.ts";
import { type RunOptions, runScenarios } from "../scenario/run.ts";
import type { DownloadState } from "../site/download-state.ts";
import { type CardRequest, lookUpCard, lookUpRule, type SearchRequest } from "../site/lookups.ts";
import { makePieces } from "../site/make-pieces.ts";
import type { Site } from "../site/pieces.ts";
import type { AppFiles } from "./app-files.ts";
import { Packer } from "./packs.ts";
import { Searching } from "./searching.ts";
import { siteFiles } from "./site-files.ts";
import { describeSite, openData, untilChanged } from "./stored.ts";

const home = dataHome();
const data = untilChanged(home, openData);
const searching = untilChanged(home, (store) => new Searching(store));
const pieces = untilChanged(home, (store) => makePieces(openData(store), describeSite(store, true).buckets));

export type DownloadSettings = Omit<UpdateOptions, "onProgress" | "onRetry" | "wait">;

export interface Reply {
  readonly status: 200 | 202 | 400 | 404;
  readonly json: string;
}

const reply = (status: Reply["status"], body: unknown): Reply => ({ status, json: JSON.stringify(body) });

function piece(path: string): Reply {
  const make = pieces().get(path);
  return make ? reply(200, make()) : reply(404, { error: "The data has no such piece." });
}

function card(request: CardRequest): Reply {
  const answer = lookUpCard(data(), request);
  return answer.card
    ? reply(200, answer)
    : reply(404, { error: `No one card is named ${JSON.stringify(request.name.slice(0, 200))}.`, ...answer });
}

function rule({ query, search }: { readonly query: string; readonly search: boolean }): Reply {
  return reply(200, lookUpRule(data(), query, search));
}

function prepareSearch(_: undefined): Promise<void> {
  return searching().prepare();
}

async function search(request: SearchRequest): Promise<Reply> {
  const answer = await searching().answer(request);
  if ("fault" in answer) return reply(400, { error: answer.fault.problem, ...answer });
  return reply("compiling" in answer ? 202 : 200, answer);
}

function run({ text, ...options }: RunOptions & { readonly text: string }): Reply {
  const totals = noTotals();
  const results = Array.from(runScenarios(text, "request", data().cards, options), ({ stack: _, ...result }) => {
    totals[result.status] += 1;
    return result;
  });
  return reply(200, { results, totals });
}

function ask({ question, skipUnsupported }: { readonly question: string; readonly skipUnsupported: boolean }): Reply {
  return reply(200, answer(question, data().cards, { references: data(), skipUnsupported }));
}

async function pack({ site, app }: { readonly site: Site; readonly app: AppFiles }): Promise<AppFiles> {
  const [store, packer] = [new Store(home), new Packer()];
  for await (const file of siteFiles(store, site, app, openSearch(store))) packer.add(file);
  return packer.finish(site).files;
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

export const serverTasks = { piece, card, rule, prepareSearch, search, run, ask, pack, download };
