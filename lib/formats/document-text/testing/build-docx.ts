import { zipBytes } from "@/lib/formats/zip";

const RELATIONSHIP_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const NAMESPACES = [
  'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
  `xmlns:r="${RELATIONSHIP_TYPES}"`,
].join(" ");
const CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";

/** A Word document with one paragraph for each string. */
export function buildDocx(paragraphs: readonly string[]): Promise<Buffer> {
  return docxFromXml(paragraphs.map((text) => `<w:p>${run(text)}</w:p>`).join(""));
}

export function run(text: string, properties = ""): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped}</w:t></w:r>`;
}

/**
 * `parts` holds the inner XML of other parts, by names such as "numbering" or "header1", and
 * `links` holds addresses, and `pictures` PNG files. Each key is also the id of its relationship.
 */
export function docxFromXml(
  body: string,
  parts: Record<string, string> = {},
  links: Record<string, string> = {},
  pictures: Record<string, Uint8Array> = {},
): Promise<Buffer> {
  const names = Object.keys(parts);
  const files: Record<string, string | Uint8Array> = {
    "[Content_Types].xml": contentTypes(names),
    "_rels/.rels": relationships([relationship("main", "officeDocument", "word/document.xml")]),
    "word/document.xml": `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": relationships([
      ...names.map((name) => relationship(name, typeOf(name), `${name}.xml`)),
      ...Object.entries(links).map(([id, address]) => relationship(id, "hyperlink", address)),
      ...Object.keys(pictures).map((id) => relationship(id, "image", `media/${id}.png`)),
    ]),
  };
  for (const name of names) {
    const root = typeOf(name).replace("header", "hdr").replace("footer", "ftr");
    files[`word/${name}.xml`] = `<w:${root} ${NAMESPACES}>${parts[name]}</w:${root}>`;
  }
  for (const [id, bytes] of Object.entries(pictures)) files[`word/media/${id}.png`] = bytes;

  return zipBytes(Object.entries(files));
}

function typeOf(name: string): string {
  return name.replace(/\d+$/, "");
}

function relationship(id: string, type: string, target: string): string {
  const mode = type === "hyperlink" ? ' TargetMode="External"' : "";
  return `<Relationship Id="${id}" Type="${RELATIONSHIP_TYPES}/${type}" Target="${target}"${mode}/>`;
}

function relationships(items: readonly string[]): string {
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join("")}</Relationships>`;
}

function contentTypes(names: readonly string[]): string {
  const override = (name: string, type: string): string =>
    `<Override PartName="/word/${name}.xml" ContentType="${CONTENT_TYPE}.${type}+xml"/>`;
  return [
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">',
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="png" ContentType="image/png"/>',
    override("document", "document.main"),
    ...names.map((name) => override(name, typeOf(name))),
    "</Types>",
  ].join("");
}
