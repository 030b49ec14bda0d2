// npm runs this before packing, which includes installing from a git URL. It also runs it after
// installing a checkout's own dependencies, when there is nothing to do.
import { bootstrap } from "./bootstrap.js";

const { npm_command: command, npm_config_local_prefix: project } = process.env;
const isPacking = command === "pack" || command === "publish" || project !== process.cwd();
if (isPacking) await bootstrap("./build-package.ts");
