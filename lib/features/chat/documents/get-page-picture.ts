import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { quoted } from "@/lib/formats/plain-text/wording";
import { defineQuery, fileOf, id } from "@/lib/server/operation";
import type { Download } from "@/lib/server/operation/rest/responses";
import { pictureInBackground } from "@/lib/server/workers/scan-in-background";
import { requireOwnDocuments } from "./document";
import { refuseUnreadable } from "./extract-document";

export const getPagePicture = defineQuery({
  summary: "Get the picture of a scanned page, to check its recognised text against",
  route: "GET /files/{file_id}/pages/{page}",
  input: z.object({ file_id: id, page: z.coerce.number().int().min(1) }),
  output: fileOf("image/jpeg"),
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run({ db, actor }, { file_id, page }, [document]): Promise<Download> {
    if (!document?.scannedPages.includes(page)) {
      throw conflict("page_not_scanned", `This document has no scanned page ${page}.`);
    }
    const { bytes } = await db.document.findUniqueOrThrow({
      where: { id: file_id },
      select: { bytes: true },
    });
    const picture = await pictureInBackground(actor.id, bytes, page).catch(refuseUnreadable);
    if (!picture) {
      const detail = `Page ${page} of ${quoted(document.name)} is too large to be shown here. Open the file itself.`;
      throw conflict("page_too_large", detail);
    }
    return { name: `Page ${page}.jpg`, type: "image/jpeg", body: new Uint8Array(picture) };
  },
});
