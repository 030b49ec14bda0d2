import { expect, test } from "vitest";
import { oneCopyOfEach } from "./one-copy";

const lease = { id: 1, name: "Lease.pdf", sha256: "a", minimum_inference_tier: null };

test("a file that is sent again counts once, unless its name or its content differs", () => {
  const others = [
    { ...lease, id: 2, name: "South – Lease.pdf" },
    { ...lease, id: 3, sha256: "b" },
  ];
  const kept = oneCopyOfEach([lease, ...others, { ...lease, id: 4 }]);
  expect(kept.map(({ id }) => id)).toEqual([4, 2, 3]);
});

test("a looser copy never takes the place of a stricter one", () => {
  const strict = { ...lease, id: 2, minimum_inference_tier: 1 as const };
  const loose = { ...lease, id: 3, minimum_inference_tier: 3 as const };
  expect(oneCopyOfEach([lease, strict, loose, lease])).toEqual([strict]);
});
