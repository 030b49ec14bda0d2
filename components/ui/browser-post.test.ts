import { expect, test } from "vitest";
import { jsonLinesOf } from "./browser-post";

test("a stream that breaks gives what came, and then says so in plain words", async () => {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const lines = jsonLinesOf(new Response(readable));
  void writer.write(new TextEncoder().encode('{"name":"a"}\n{"na'));
  expect((await lines.next()).value).toEqual([{ name: "a" }]);
  void writer.abort(new TypeError("network error"));
  await expect(lines.next()).rejects.toThrow("The connection was lost.");
});
