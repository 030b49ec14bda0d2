import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { needsOutsideCi } from "@/test/support/needs";
import { runSandboxed, sandboxProblem } from "./sandbox";

const problem = await sandboxProblem();
const run = (code: string, input: unknown = {}) =>
  runSandboxed({
    files: [{ path: "a.py", bytes: Buffer.from(code) }],
    entry: "a.py",
    input: JSON.stringify(input),
  });
const fails = (why: string) => ({ stdout: "", stderr: expect.stringContaining(why), exit_code: 1 });

describe.concurrent("the sandbox", needsOutsideCi(`a sandbox (${problem})`, !problem), () => {
  test("stops an endless loop", async () => {
    expect(await run("while True: pass")).toEqual({ error: "time_limit" });
  });

  test("passes input and output, and no environment or earlier work", async () => {
    const code =
      'import os, sys\nprint(sys.stdin.read(), os.listdir(), set(os.environ) - {"PWD", "LC_CTYPE"})\nopen("left", "w")';
    const untouched = { stdout: '"é" [] set()\n', stderr: "", exit_code: 0 };
    expect([await run(code, "é"), await run(code, "é")]).toEqual([untouched, untouched]);
  });

  test("stops a read of a file outside it", async ({ onTestFinished }) => {
    const folder = mkdtempSync(path.join(tmpdir(), "deskbook-outside-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(`${folder}/note.txt`, "Outside");
    expect(await run(`print(open("${folder}/note.txt").read())`)).toEqual(
      fails("FileNotFoundError"),
    );
  });

  test("stops a connection to a listener on loopback", async ({ onTestFinished }) => {
    let connections = 0;
    const listener = createServer((socket) => socket.end(String((connections += 1))));
    onTestFinished(() => void listener.close());
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address() as AddressInfo;
    expect(await run(`import socket\nsocket.socket().connect(("127.0.0.1", ${port}))`)).toEqual(
      fails("ConnectionRefusedError"),
    );
    expect(connections).toBe(0);
  });

  test("stops a flood of output", async () => {
    expect(await run('while True: print("x" * 1000)')).toEqual({ error: "output_limit" });
  });

  test.each([
    ["memory", "bytearray(300 * 2**20)", "MemoryError"],
    [
      "processes",
      "import os, time\nfor _ in range(10):\n  if os.fork() == 0: time.sleep(1); os._exit(0)",
      "BlockingIOError",
    ],
    [
      "the work folder",
      'for name in "ab": open(name, "wb").write(bytes(9 * 2**20))',
      "No space left",
    ],
    ["writing elsewhere", 'open("/a", "w")', "Read-only file system"],
  ])("caps %s", async (_limit, code, error) => {
    expect(await run(code)).toEqual(fails(error));
  });

  test.each([
    [
      { start: "2031-03-03", amount: 20, unit: "business_days", holidays: ["2031-03-17"] },
      "2031-04-01",
    ],
    [{ start: "2031-01-31", amount: 1, unit: "months" }, "2031-02-28"],
    [{ start: "2031-06-30", amount: -93, unit: "days", roll: "back" }, "2031-03-28"],
  ])("runs the deadline tracker on %j", async (input, date) => {
    const result = await run(
      readFileSync("skills/deadline-tracker/scripts/count_period.py", "utf8"),
      input,
    );
    expect(result).toMatchObject({ stdout: expect.stringContaining(`{"date": "${date}"`) });
  });
});
