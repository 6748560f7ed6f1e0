/** The entry of a worker thread. */
export { playBatch as default } from "../simulation/batch.ts";
