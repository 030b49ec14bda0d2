import { filesInZip, unpack, zipBytes } from "@/lib/formats/zip";

/** A well-formed zip of these files, by path. */
export function zipOf(entries: Record<string, string | Uint8Array>): Promise<Buffer> {
  return zipBytes(Object.entries(entries));
}

/** The files in a zip, by path. */
export async function unzip(bytes: Uint8Array): Promise<Record<string, Buffer>> {
  const files: Record<string, Buffer> = {};
  for (const entry of await filesInZip(new Blob([new Uint8Array(bytes)]))) {
    files[entry.filename] = Buffer.from(await new Response(unpack(entry)).arrayBuffer());
  }
  return files;
}
