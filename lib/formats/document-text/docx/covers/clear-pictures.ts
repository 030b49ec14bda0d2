import { buffer } from "node:stream/consumers";
import type { OfficePackage, PackedFile, Part } from "@/lib/formats/office/package";
import { MAX_DOCUMENT_BYTES } from "../../types";
import { floatsWithin } from "./covered-words";
import { type Float, NEARLY_OPAQUE, THINNEST_COVER } from "./float";

const MOST_SQUARES = 200;

/** The ids of the pictures in front of the text that it shows through, as it does a signature. */
export async function clearPictures(office: OfficePackage, main: Part): Promise<Set<string>> {
  const inFront = new Map(
    floatsWithin(main.root).flatMap((float) => float.pictures.map((id) => [id, float] as const)),
  );
  const clear = new Set<string>();
  for (const { id, partName } of main.relationships) {
    const float = inFront.get(id);
    const file = float && office.files.find(({ path }) => path.toLowerCase() === partName);
    // One that cannot be decoded, such as a Windows metafile, counts as opaque.
    if (file && (await isClear(file, float).catch(() => false))) clear.add(id);
  }
  return clear;
}

/** Whether no part of it that is as large as a letter is solid. */
async function isClear(file: PackedFile, { across, down }: Float): Promise<boolean> {
  if (file.size > MAX_DOCUMENT_BYTES) return false;
  const { default: sharp } = await import("sharp");
  const squares = (size: number): number =>
    Math.min(Math.ceil(size / THINNEST_COVER), MOST_SQUARES);
  const opacities = await sharp(await buffer(file.chunks()))
    .ensureAlpha()
    .resize(squares(across.size), squares(down.size), { fit: "fill", kernel: "linear" })
    .extractChannel("alpha")
    .raw()
    .toBuffer();
  return opacities.every((opacity) => opacity < NEARLY_OPAQUE * 255);
}
