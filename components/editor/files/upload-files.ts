import { toast } from "sonner";
import { readDocument } from "@/components/exchange/read-document";
import type { FileGroup } from "@/components/skill/file-groups";
import { checkFilePath, LIMITS } from "@/lib/core/skill-file";
import { isDocumentFile } from "@/lib/core/skill-file/document-files";
import type { DraftFiles } from "../state/draft-files";
import { unusedPath } from "./file-names";
import { readUpload } from "./read-upload";
import { estimateTokens } from "./tokens";

const MIB = 2 ** 20;

/** Adds each file that can be added, and says what was wrong with each of the others. */
export async function uploadFiles(
  draft: DraftFiles,
  group: FileGroup,
  uploads: File[],
): Promise<void> {
  for (const upload of uploads) {
    try {
      await uploadFile(draft, group, upload);
    } catch (error) {
      toast.error(`${upload.name} was not added. ${(error as Error).message}`, {
        duration: 15_000,
      });
    }
  }
}

async function uploadFile(draft: DraftFiles, group: FileGroup, upload: File): Promise<void> {
  const files = draft.list.get();
  const total = files.reduce((sum, file) => sum + file.size, upload.size);
  if (upload.size > LIMITS.fileBytes)
    throw new Error(`A file can be at most ${LIMITS.fileBytes / MIB} MiB.`);
  if (total > LIMITS.totalFileBytes)
    throw new Error(`A skill’s files can come to at most ${LIMITS.totalFileBytes / MIB} MiB.`);
  if (files.length >= LIMITS.files)
    throw new Error(`A skill can have at most ${LIMITS.files} files.`);

  const { guessed, ...content } = await readUpload(
    upload.name,
    new Uint8Array(await upload.arrayBuffer()),
  );
  const isDocument = isDocumentFile(upload.name);
  if (group.sent && content.encoding === "base64" && !isDocument) {
    throw new Error("A model can be given only text, Word documents and PDFs.");
  }
  const reading = group.sent && isDocument ? await readDocument(upload, "reference") : undefined;

  const path = unusedPath(`${group.folder}/${upload.name.normalize("NFC")}`, draft.list.get());
  const problem = checkFilePath(path);
  if (problem) throw new Error(problem);
  draft.write(path, content);
  if (reading) {
    toast(
      `The model will read the text of ${upload.name}, ${estimateTokens(reading.text.length)}.`,
      {
        description: [
          ...reading.notices,
          "Whoever can see the skill can download the whole file.",
        ].join(" "),
        duration: 15_000,
      },
    );
  }
  if (guessed) toast(`${upload.name} was read as ${guessed} text. Open it to check the accents.`);
}
