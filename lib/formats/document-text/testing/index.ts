export { buildDocx } from "./build-docx";
export { buildPdf, SCANNED_PAGE } from "./build-pdf";
