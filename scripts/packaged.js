// The deskbook command of a package. build-package.js bundles it with the TypeScript that it loads.
import { runAsPackage } from "../lib/server/app-folder.ts";
import { requireSupportedNode } from "./bootstrap.js";
import { createStopSignal } from "./stop-signal.js";

requireSupportedNode();
runAsPackage(import.meta.dirname);
process.env.INIT_CWD = process.cwd();

const { main } = await import("../cli/main.ts");
process.exit(await main(process.argv.slice(2), createStopSignal()));
