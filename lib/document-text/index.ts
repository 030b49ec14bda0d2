export { extractText } from "./extract-text";
export {
  type DocumentFormat,
  type DocumentLocation,
  type DocumentText,
  MAX_DOCUMENT_BYTES,
  UnreadableDocument,
} from "./types";
