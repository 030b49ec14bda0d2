import { setTimeout as sleep } from "node:timers/promises";
import { rawZip } from "@/lib/formats/skill-uploads/testing/raw-zip";
import { zipOf } from "@/test/support/zip";
import { type RunningDeskbook, withDeskbook } from "./support/deskbook";

// What it costs to refuse a bad upload: its time as a ratio to previewing one good skill, the
// server's growth in memory, and the slowest health check meanwhile.

const MIB = 2 ** 20;
const GOOD = "---\nname: good\ndescription: Does a task.\n---\nBody\n";

async function badUploads(): Promise<Record<string, Record<string, string | Buffer>>> {
  const zeros = Buffer.alloc(10 * MIB);
  const padding = Array.from({ length: 60 }, (_, index) => [`${index}/zeros.bin`, zeros]);
  const whole = await zipOf({ "a/SKILL.md": GOOD, "a/XX/XX/out.md": "Out" });

  const linked = rawZip([
    { name: "a/SKILL.md", content: GOOD },
    { name: "a/link", content: "../elsewhere", unixMode: 0o120777 },
  ]);

  const levels = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
  );
  return {
    "600 MiB unpacked": {
      "a.zip": await zipOf({ "0/SKILL.md": GOOD, ...Object.fromEntries(padding) }),
    },
    "101 MiB sent": { "a.zip": Buffer.alloc(101 * MIB) },
    "truncated zip": { "a.zip": whole.subarray(0, whole.length / 2) },
    "path that leaves": {
      "a.zip": Buffer.from(whole.toString("latin1").replaceAll("XX/", "../"), "latin1"),
    },
    symlink: { "a.zip": linked },
    "alias flood": { "SKILL.md": GOOD.replace("\n---", `\na0: &a0 x\n${levels.join("\n")}\n---`) },
    "PDF named .md": { "a.md": Buffer.concat([Buffer.from("%PDF-1.7\n"), zeros]) },
  };
}

interface Cost {
  ms: number;
  grownMiB: number;
  slowestHealthMs: number;
  said: string;
}

async function costOf(
  { url, admin, memory }: RunningDeskbook,
  files: Record<string, string | Buffer>,
): Promise<Cost> {
  const before = await memory();
  const cost = { ms: 0, grownMiB: 0, slowestHealthMs: 0, said: "" };
  const start = performance.now();
  const uploading = admin.upload(files, "dry_run").then(async (response) => {
    const { detail, items } = await response.json();
    cost.ms = performance.now() - start;
    const failed = items?.find((item: { status: string }) => item.status === "failed");
    cost.said = detail ?? failed?.diagnostics[0].message ?? "Accepted.";
  });

  do {
    const asked = performance.now();
    if (!(await fetch(`${url}/api/health`)).ok) throw new Error("A health check failed.");
    cost.slowestHealthMs = Math.max(cost.slowestHealthMs, performance.now() - asked);
    cost.grownMiB = Math.max(cost.grownMiB, (await memory()) - before);
    await sleep(10);
  } while (cost.ms === 0);
  await uploading;
  return cost;
}

await withDeskbook(async (deskbook) => {
  for (let warming = 0; warming < 20; warming += 1) await costOf(deskbook, { "SKILL.md": GOOD });
  const baseline = await costOf(deskbook, { "SKILL.md": GOOD });

  const rows = [];
  for (const [upload, files] of Object.entries(await badUploads())) {
    const { ms, grownMiB, slowestHealthMs, said } = await costOf(deskbook, files);
    console.log(`${upload}: ${said}`);
    if (said === "Accepted.") process.exitCode = 1;
    rows.push({
      upload,
      ms: Math.round(ms),
      ratio: Number((ms / baseline.ms).toFixed(1)),
      "grown, MiB": Math.round(grownMiB),
      "slowest health check, ms": Math.round(slowestHealthMs),
    });
  }
  console.table(rows);
});
