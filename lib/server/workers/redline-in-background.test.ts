import { expect, test, vi } from "vitest";
import { redlineInBackground } from "./redline-in-background";

const started = vi.hoisted((): { person: string; finish: () => void }[] => []);
vi.mock("./worker-process", () => ({
  askWorker: (_name: string, { input }: { input: { texts: string[] } }) =>
    new Promise<void>((finish) => started.push({ person: input.texts[0]!, finish })),
}));

test("two redlines are made at a time, and one person's do not hold up another's", async () => {
  for (const person of ["a", "a", "a", "b", "c"])
    void redlineInBackground(person, "count", { texts: [person], changes: [] });
  const order = () => started.map(({ person }) => person).join("");
  await expect.poll(order).toBe("ab");
  started[0]!.finish();
  await expect.poll(order).toBe("abc");
});
