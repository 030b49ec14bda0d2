import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { containerOf } from "@/lib/formats/office/compound-file";
import { extractText } from "..";

/** By their tags in MS-OXPROPS. Text is stored as Unicode, and numbers in one list. */
type Properties = Record<string, string | number | Buffer>;

function streams(properties: Properties, folder = "", headerBytes = 32) {
  const found: Record<string, Buffer> = {};
  const list = [Buffer.alloc(headerBytes)];
  for (const [tag, value] of Object.entries(properties)) {
    if (typeof value === "number") {
      list.push(Buffer.from(Uint32Array.of(parseInt(tag, 16), 0, value, 0).buffer));
    } else {
      found[`${folder}__substg1.0_${tag}`] =
        typeof value === "string" ? Buffer.from(value, "utf16le") : value;
    }
  }
  return { ...found, [`${folder}__properties_version1.0`]: Buffer.concat(list) };
}

const attachment = (index: number, properties: Properties) =>
  streams(properties, `__attach_version1.0_#0000000${index}/`, 8);
const build = (properties: Properties, ...others: Record<string, Buffer>[]) =>
  containerOf(Object.assign(streams({ "0037001F": "Cap", ...properties }), ...others));
const read = (...parts: Parameters<typeof build>) => extractText(build(...parts), "saved");

/** MS-OXRTFCP allows RTF to be stored as it is, after a header that says "MELA". */
function storedRtf(rtf: string) {
  const header = Uint32Array.of(rtf.length + 12, rtf.length, 0x414c454d, 0);
  return Buffer.concat([Buffer.from(header.buffer), Buffer.from(rtf)]);
}

describe("an Outlook message", () => {
  it("gives its people, its date with the sender's zone, and its attachments", async () => {
    const inner = "__attach_version1.0_#00000001/__substg1.0_3701000D/";
    const { text, attachments, notices } = await read(
      {
        "0C1A001F": "Cy Roe",
        "0C1F001F": "/O=FIRM/CN=CY",
        "0042001F": "Ann Lee",
        "5D02001F": "ann@example.test",
        "007D001F": "Received: by a\r\nDate: Tue, 1 Dec 2026 23:30:00 -0800\r\n",
        "1000001F": "€75,000\r\n",
      },
      streams(
        { "3001001F": "Bo", "39FE001F": "bo@example.test", "0C150003": 2 },
        "__recip_version1.0_#00000000/",
        8,
      ),
      attachment(0, { "3707001F": "terms.txt", "37010102": Buffer.from("Terms") }),
      attachment(1, {}),
      streams({ "0037001F": "Offer", "1000001F": "Earlier" }, inner, 24),
      attachment(2, { "3707001F": "shared.docx" }),
    );
    expect(text.split("\n")).toEqual([
      "From: Ann Lee <ann@example.test>",
      "Sent on their behalf by: Cy Roe",
      "Date: Tue, 1 Dec 2026 23:30:00 -0800",
      "Cc: Bo <bo@example.test>",
      "Subject: Cap",
      "Attachments: terms.txt; Offer.msg; shared.docx [not read]",
      "",
      "€75,000",
    ]);
    expect(notices).toEqual([expect.stringContaining("“shared.docx”")]);
    const texts = attachments!.map(
      async ({ bytes, name }) => (await extractText(bytes, name)).text,
    );
    expect(await Promise.all(texts)).toEqual(["Terms", "Subject: Offer\n\nEarlier"]);
  });

  it.each<[string, Properties]>([
    ["HTML", { "10130102": iconv.encode("<s>€30</s>", "cp1252"), "3FDE0003": 1252 }],
    [
      "HTML inside RTF",
      {
        "10090102": storedRtf(
          "{\\rtf1\\ansi\\ansicpg1252\\fromhtml1{\\*\\htmltag1 <s>}\\'8030{\\*\\htmltag1 </s>}}",
        ),
      },
    ],
    ["RTF", { "10090102": storedRtf("{\\rtf1\\ansi\\ansicpg1252{\\strike \\'8030}\\par}\0") }],
  ])("is read from a body in %s, not from its plain copy", async (_, body) => {
    const { text } = await read({ "1000001F": "€30", ...body });
    expect(text).toBe("Subject: Cap\n\n[struck through]€30[/struck through]");
  });

  it.each([{ "3FFD0003": 1251 }, { "3FF10003": 1049 }])(
    "is read in the code page of %o",
    async (page) => {
      const { text } = await read({
        "1000001E": iconv.encode("Аренда", "cp1251"),
        ...page,
      } as Properties);
      expect(text).toBe("Subject: Cap\n\nАренда");
    },
  );

  it("is read when its body is empty", async () => {
    expect((await read({ "10090102": storedRtf("{\\rtf1\\par}") })).text).toBe("Subject: Cap");
  });

  it("is read inside its signature", async () => {
    const signed =
      'Content-Type: multipart/signed; boundary="b"\r\n\r\n--b\r\n\r\nAgreed.\r\n--b--';
    const wrapping = attachment(0, {
      "370E001F": "multipart/signed",
      "37010102": Buffer.from(signed),
    });
    expect(await read({}, wrapping)).toMatchObject({
      text: "Subject: Cap\n\nAgreed.",
      attachments: [],
    });
  });

  it.each([
    [
      "encrypted",
      build({}, attachment(0, { "3707001F": "message.rpmsg", "37010102": Buffer.from("x") })),
    ],
    ["corrupt", build({ "1000001F": "Rent ".repeat(2_000) }).subarray(0, 9_000)],
    ["unsupported", build({ "001A001F": "IPM.Contact" })],
  ])("is refused as %s", async (code, bytes) => {
    await expect(extractText(bytes, "a.msg")).rejects.toMatchObject({ code });
  });
});
