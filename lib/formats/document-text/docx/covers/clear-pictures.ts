import { buffer } from "node:stream/consumers";
import type { MaybeNode } from "@/lib/formats/office/find";
import type { OfficePackage } from "@/lib/formats/office/package";
import { MAX_DOCUMENT_BYTES } from "../../types";
import { floatsWithin } from "./covered-words";
import { type Float, NEARLY_OPAQUE, THINNEST_COVER } from "./float";

/** Three of these make the side of a letter. */
const POINTS_A_DOT = THINNEST_COVER / 3;
const MOST_DOTS = 600;

/** The ids of the pictures in front of the text that it shows through, as it does a signature. */
export async function clearPictures(
  story: MaybeNode,
  bytesOf: (id: string) => Promise<Buffer>,
): Promise<Set<string>> {
  const inFront = new Map(
    floatsWithin(story).flatMap((float) => float.pictures.map((id) => [id, float] as const)),
  );
  const clear = new Set<string>();
  for (const [id, float] of inFront) {
    const checked = bytesOf(id).then((bytes) => isClear(bytes, float));
    // One that cannot be decoded, such as a Windows metafile, counts as opaque.
    if (await checked.catch(() => false)) clear.add(id);
  }
  return clear;
}

export async function packedPicture({ files }: OfficePackage, name = ""): Promise<Buffer> {
  const file = files.find(({ path }) => path.toLowerCase() === name.toLowerCase());
  if (!file || file.size > MAX_DOCUMENT_BYTES) throw new Error("The picture cannot be opened.");
  return buffer(file.chunks());
}

/** Whether no part of it that is as large as a letter is solid. */
async function isClear(bytes: Buffer, { across, down }: Float): Promise<boolean> {
  const { default: sharp } = await import("sharp");
  const dots = (size: number): number => Math.min(Math.ceil(size / POINTS_A_DOT), MOST_DOTS);
  const opacities = await sharp(bytes)
    .ensureAlpha()
    .resize(dots(across.size), dots(down.size), { fit: "fill", kernel: "linear" })
    // Each dot becomes the mean of the nine round it.
    .blur()
    .extractChannel("alpha")
    .raw()
    .toBuffer();
  return opacities.every((opacity) => opacity < NEARLY_OPAQUE * 255);
}
