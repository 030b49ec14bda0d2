import "server-only";
import { z } from "zod";
import { requiredSetting } from "../settings";
import type { Page } from "./paging";
import { download, type Download, jsonLines } from "./rest/responses";
import type { Reply } from "./rest/route";

// An output goes over REST as JSON, unless it is one of the kinds that say otherwise here.

const replies = new WeakMap<z.ZodType, Reply>();

function sentAs<Output extends z.ZodType>(output: Output, reply: Reply<z.output<Output>>): Output {
  replies.set(output, reply);
  return output;
}

export function replyFor(output: z.ZodType, status = 200): Reply {
  return (
    replies.get(status === 204 ? nothing : output) ?? {
      status,
      content: { "application/json": output },
      send: (result) => Response.json(result, { status }),
    }
  );
}

export const uuid = z.uuid();

export const timestamp = z.iso.datetime();

export const nothing = sentAs(z.null(), {
  status: 204,
  content: {},
  send: () => new Response(null, { status: 204 }),
});

export const plainText = sentAs(z.object({ text: z.string() }), {
  status: 200,
  content: { "text/plain": z.string() },
  send: ({ text }) =>
    new Response(text, { headers: { "Content-Type": "text/plain; charset=utf-8" } }),
});

export function fileOf(...mediaTypes: string[]): z.ZodType<Download> {
  const content = Object.fromEntries(mediaTypes.map((type) => [type, null]));
  return sentAs(z.custom<Download>(), { status: 200, content, send: download });
}

/** Items that are sent as they come, each as a line of JSON. */
export function linesOf<Item>(item: z.ZodType<Item>): z.ZodType<AsyncGenerator<Item>> {
  const content = { "application/x-ndjson": item };
  return sentAs(z.custom<AsyncGenerator<Item>>(), { status: 200, content, send: jsonLines });
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodObject<{
  items: z.ZodArray<z.ZodType<Item>>;
  next_cursor: z.ZodNullable<z.ZodString>;
}> {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

/** A page that is sent as a plain array, with the next page in a Link header. */
export function barePageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return sentAs(pageOf(item), {
    status: 200,
    content: { "application/json": z.array(item) },
    send({ items, next_cursor }, { url }) {
      if (next_cursor === null) return Response.json(items);
      const next = new URL(url.pathname + url.search, requiredSetting("DESKBOOK_URL"));
      next.searchParams.set("cursor", next_cursor);
      return Response.json(items, { headers: { Link: `<${next}>; rel="next"` } });
    },
  });
}
