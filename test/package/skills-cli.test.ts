import { readFile } from "node:fs/promises";
import path from "node:path";
import semver from "semver";
import { expect, onTestFinished, test } from "vitest";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { npmStart } from "@/test/support/launch";
import { needs } from "@/test/support/needs";
import { emptyFolder, install, run } from "./run";

const node = semver.gte(process.version, "22.20.0")
  ? process.execPath
  : process.env.DESKBOOK_NEWER_NODE;

test(
  "the skills CLI, which needs Node 22.20, installs a skill with its files from a feed",
  needs("Node 22.20, or one in DESKBOOK_NEWER_NODE", node),
  async () => {
    const [tool, project] = [await emptyFolder(), await emptyFolder()];
    await install(tool, "skills@1.7.4");
    const app = npmStart({
      DESKBOOK_DATA_DIR: await emptyFolder(),
      DESKBOOK_ADMIN_EMAIL: ADMIN.email,
      DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
      DESKBOOK_LOG_LEVEL: "debug",
    });
    onTestFinished(app.stop, 60_000);
    const admin = await new ApiClient(await app.ready()).signIn(ADMIN);
    await admin.newSkill({
      slug: "lease-check",
      files: [{ path: "references/rent.md", content: "On rent." }],
    });
    const { url } = await admin.must("POST", "/feeds", { name: "Everything" });

    const command = [node!, path.join(tool, "node_modules/.bin/skills"), "add", url];
    await run(project, [...command, "--skill", "lease-check", "--agent", "claude-code", "--yes"], {
      DISABLE_TELEMETRY: "1",
      HOME: tool,
    });
    const installed = (file: string) =>
      readFile(path.join(project, ".claude/skills/lease-check", file), "utf8");
    expect(await installed("SKILL.md")).toContain("Follow the fictional playbook.");
    expect(await installed("references/rent.md")).toBe("On rent.");
    expect(app.output()).not.toContain(url.split("/").at(-1));
  },
);
