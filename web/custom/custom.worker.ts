import { faultsOf } from "../../src/site/check-draft.ts";
import { expose } from "../worker/expose.ts";

const checks = { faultsOf };

export type Checks = typeof checks;

expose(checks);
