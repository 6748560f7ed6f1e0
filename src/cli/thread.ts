/** What a worker thread can be asked to do. */
import { playBatch } from "../simulation/batch.ts";

export { playBatch };
export default playBatch;
