/** One for each core. A batch holds its cards' text, so it needs no data. */
import { type Batch, playBatch } from "../../../src/simulation/batch.ts";
import { expose } from "../../worker/expose.ts";

const api = { play: (batch: Batch) => playBatch(batch) };

export type GamesApi = typeof api;
expose(api);
