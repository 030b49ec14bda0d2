// The deskbook command. The work is in cli/.
import { bootstrap } from "./bootstrap.js";

await bootstrap("../cli/main.ts");
