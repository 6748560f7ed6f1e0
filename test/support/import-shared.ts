/** Imports the real data into the folder that the first argument names. */
import { type Inputs, importData } from "../../src/node/import/import-data.ts";
import { TABLE_KINDS } from "../../src/node/store/format.ts";
import { SHARED_FILES } from "./shared-data.ts";

const [home] = process.argv.slice(2);
if (!home) throw new Error("Name the folder to import into");
const inputs: Inputs = {};
for (const kind of TABLE_KINDS) inputs[kind] = { path: SHARED_FILES[kind], origin: SHARED_FILES[kind] };
await importData(home, inputs);
