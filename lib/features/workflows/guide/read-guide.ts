import { readFile } from "node:fs/promises";
import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { appPath } from "@/lib/server/app-folder";
import { defineQuery } from "@/lib/server/operation";

const FIRST_PAGE = { title: "Start here", file: "README.md" };

const guidePage = z.object({ title: z.string(), file: z.string() });

export const readGuide = defineQuery({
  summary: "Read a page of the attorneys’ guide, with the pages that its first page lists",
  input: z.strictObject({ file: z.string().default(FIRST_PAGE.file) }),
  output: guidePage.extend({ text: z.string(), pages: z.array(guidePage) }),
  authorize: anyoneSignedIn,
  async run(_ctx, input) {
    const listed = (await read(FIRST_PAGE.file)).matchAll(/^- \[(.+?)\]\((.+?)\)/gm);
    const pages = [
      FIRST_PAGE,
      ...[...listed].map(([, title = "", file = ""]) => ({ title, file })),
    ];
    const page = pages.find(({ file }) => file === input.file);
    if (!page) throw notFound("page");
    return { ...page, text: (await read(page.file)).replace(/^# .*/, ""), pages };
  },
});

function read(file: string): Promise<string> {
  return readFile(appPath(`docs/guide/${file}`), "utf8");
}
