import { runAll } from "./support/run-all.ts";
import { describeShared, sharedCards, sharedPath } from "./support/shared.ts";

describeShared("the cases of faults", () => runAll([sharedPath("cases", "faults.yaml")], sharedCards));
