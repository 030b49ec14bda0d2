import {
  Constructed,
  Integer,
  ObjectIdentifier,
  OctetString,
  Sequence,
  Set as SetOf,
} from "asn1js";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { extractText } from "..";

const HEADERS = [
  "From: Ann Lee <ann@example.test>",
  "To: bo@example.test",
  "Date: Tue, 1 Dec 2026 23:30:00 -0800",
  "Subject: Cap",
  "MIME-Version: 1.0\r\n",
].join("\r\n");
const ANN = "message 1 (Ann Lee, Tue, 1 Dec 2026 23:30:00 -0800)";
const PNG = Buffer.from("\x89PNG", "latin1");

const part = (type: string, content: string | Uint8Array, header = "X-Note: none") =>
  `Content-Type: ${type}\r\n${header}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString("base64")}`;
const plain = (text: string) => part("text/plain; charset=utf-8", text);
const html = (text: string) => part("text/html; charset=utf-8", text);
const multipart = (kind: string, ...parts: string[]) =>
  `Content-Type: multipart/${kind}; boundary="${kind}"\r\n\r\n${parts.map((one) => `--${kind}\r\n${one}\r\n`).join("")}--${kind}--\r\n`;
const read = (content: string) => extractText(Buffer.from(HEADERS + content), "saved");
const bodyOf = async (content: string) => (await read(content)).text.replace(/^.*?\n\n/s, "");

function envelope(kind: string, content: string) {
  const tagged = (inner: Sequence | OctetString) =>
    new Constructed({ idBlock: { tagClass: 3, tagNumber: 0 }, value: [inner] });
  const typed = (type: string, inner: Sequence | OctetString) =>
    new Sequence({
      value: [new ObjectIdentifier({ value: `1.2.840.113549.1.7.${type}` }), tagged(inner)],
    });
  const data = typed("1", new OctetString({ valueHex: Buffer.from(content) }));
  const fields = new Sequence({ value: [new Integer({ value: 1 }), new SetOf(), data] });
  return part(
    "application/pkcs7-mime; name=smime.p7m",
    new Uint8Array(typed(kind, fields).toBER()),
  );
}

async function messagesIn(content: string) {
  const { text, locations } = await read(content);
  return locations.map(({ start, label }) => [label, text.slice(start).split("\n")[0]]);
}

describe("an email", () => {
  it("gives its headers, its body and its attachments, but not its logo", async () => {
    const body = multipart(
      "alternative",
      plain("Plain"),
      html('<p>€75,000</p><img src="cid:logo">'),
    );
    const { text, attachments, format } = await read(
      "Cc: =?utf-8?q?Zo=C3=AB?= <zoe@example.test>\r\n" +
        multipart(
          "mixed",
          multipart("related", body, part("image/png", PNG, "Content-ID: <logo>")),
          part(
            "application/pdf",
            "Terms",
            "Content-Disposition: attachment; filename*=utf-8''%C2%A7%204.pdf",
          ),
          part("image/png; name=scan.png", PNG, "Content-ID: <scan>"),
          `Content-Type: message/rfc822\r\n\r\n${HEADERS}${plain("Earlier")}`,
        ),
    );
    expect(format).toBe("email");
    expect(text.split("\n")).toEqual([
      "From: Ann Lee <ann@example.test>",
      "Date: Tue, 1 Dec 2026 23:30:00 -0800",
      "To: bo@example.test",
      "Cc: Zoë <zoe@example.test>",
      "Subject: Cap",
      "Attachments: § 4.pdf; scan.png; Cap.eml",
      "",
      "€75,000",
      "",
      "[picture]",
    ]);
    const [terms, , earlier] = attachments!;
    expect(Buffer.from(terms!.bytes).toString()).toBe("Terms");
    expect((await extractText(earlier!.bytes, earlier!.name)).text).toMatch(/\n\nEarlier$/);
  });

  it.each([
    ["windows-1252", "€5 – “net”"],
    ["koi8-r", "Аренда"],
    ["shift_jis", "契約書"],
    ["gb2312", "租赁合同"],
    ["ks_c_5601-1987", "계약서"],
  ])("is read in %s", async (charset, words) => {
    for (const type of ["plain", "html"]) {
      expect(
        await bodyOf(part(`text/${type}; charset=${charset}`, iconv.encode(words, charset))),
      ).toBe(words);
    }
  });

  it("marks what is struck, hidden or blacked out, whatever its plain part says", async () => {
    const shown = html(
      '<s>30</s> 60 days <span style="display:none">Agree</span> <span style="background:black;color:black">$9</span>',
    );
    expect(await bodyOf(multipart("alternative", plain("30 60 days Agree $9"), shown))).toBe(
      "[struck through]30[/struck through] 60 days [hidden]Agree[/hidden] [redacted]",
    );
  });

  it("locates each message that Outlook quotes", async () => {
    const thread =
      "Yes.\n\nFrom: Bo <bo@example.test>\nSent: 30 November 2026 09:14\n\nWell?\n\nVon: Ann\nGesendet: 29.11.2026\n\nNein.";
    expect(await messagesIn(plain(thread))).toEqual([
      [ANN, "From: Ann Lee <ann@example.test>"],
      ["message 2 (Bo, 30 November 2026 09:14)", "From: Bo <bo@example.test>"],
      ["message 3 (Ann, 29.11.2026)", "Von: Ann"],
    ]);
  });

  it.each([
    plain("On 30 Nov 2026, Bo\n<bo@example.test> wrote:\n> Cap?\nAgreed.\n> Term?"),
    html(
      'On 30 Nov 2026, Bo wrote:<blockquote type="cite">Cap?</blockquote>Agreed.<blockquote type="cite">Term?</blockquote>',
    ),
  ])("gives a reply between quoted lines to its own writer", async (content) => {
    expect((await messagesIn(content)).slice(1)).toEqual([
      ["message 2 (30 Nov 2026, Bo)", expect.stringContaining("On 30 Nov")],
      [ANN, "Agreed."],
      ["message 2 (30 Nov 2026, Bo)", expect.stringContaining("Term?")],
    ]);
  });

  it.each([
    multipart("signed", plain("Agreed."), part("application/pkcs7-signature; name=smime.p7s", "x")),
    envelope("2", plain("Agreed.")),
  ])("is read inside its signature", async (content) => {
    expect(await read(content)).toMatchObject({
      text: expect.stringMatching(/Cap\n\nAgreed.$/),
      attachments: [],
      notices: [expect.stringContaining("not checked")],
    });
  });

  it("says that winmail.dat was not read", async () => {
    const packed = part("application/ms-tnef; name=winmail.dat", Buffer.from("789f3e22", "hex"));
    expect(await read(multipart("mixed", plain("See attached."), packed))).toMatchObject({
      text: expect.stringContaining("Attachments: winmail.dat [not read]"),
      attachments: [],
      notices: [expect.stringContaining("winmail.dat, which was not read")],
    });
  });

  it.each(["utf8", "utf16le"] as const)(
    "is read when saved again as %s with a mark",
    async (encoding) => {
      const bytes = Buffer.from(`\ufeff${HEADERS}${plain("€5")}`, encoding);
      expect((await extractText(bytes, "a.txt")).text).toMatch(/^From: Ann.*\n\n€5$/s);
    },
  );

  it("is read with the line ends of an old Mac", async () => {
    const bytes = Buffer.from((HEADERS + plain("€5")).replaceAll("\r\n", "\r"));
    expect((await extractText(bytes, "saved")).text).toMatch(/^From: Ann.*\n\n€5$/s);
  });

  it("says when its encoding cannot be read", async () => {
    const { notices } = await read(part("text/plain;\r\n charset=utf-7", "+IKw-5"));
    expect(notices).toEqual([expect.stringContaining("utf-7")]);
  });

  it.each([
    ["Windows-1251", "Арендатор обязуется вносить арендную плату до первого числа каждого месяца."],
    ["Shift_JIS", "賃借人は、毎月末日までに翌月分の賃料を賃貸人に支払うものとする。"],
    ["Windows-1252", "The café’s rent is €900."],
  ])("is read as %s if it names no encoding, and says that it guessed", async (charset, words) => {
    const { text, notices } = await read(part("text/plain", iconv.encode(words, charset)));
    expect(text.split("\n").at(-1)).toBe(words);
    expect(notices).toEqual([expect.stringContaining(`${charset} text, which is a guess`)]);
  });

  it("is read without its closing line, and says that it may be cut short", async () => {
    const whole = multipart("mixed", plain("Agreed."), part("text/csv; name=rent.csv", "900"));
    expect(await read(whole.replace("--mixed--\r\n", ""))).toMatchObject({
      text: expect.stringMatching(/Agreed.\n\n\[This email may have been cut short.\]$/),
      attachments: [{ name: "rent.csv" }],
      notices: [expect.stringContaining("the end of “rent.csv”")],
    });
  });

  it("is read when only an attachment is encrypted", async () => {
    const sealed = part("application/pgp-encrypted; name=a.gpg", "x");
    expect(await bodyOf(multipart("mixed", plain("Attached."), sealed))).toBe("Attached.");
  });

  it("is not what a web archive is taken for", async () => {
    const archive = `MIME-Version: 1.0\r\n${multipart("related", html("<p>€5</p>"))}`;
    expect(await extractText(Buffer.from(archive), "a.mht")).toMatchObject({
      format: "html",
      text: "€5",
    });
  });

  it("is not read as a web archive without the styles that are saved in it", async () => {
    const sheet = (name: string, css: string) => part("text/css", css, `Content-Location: ${name}`);
    const page =
      '<link rel=stylesheet href="cid:a"><link rel=stylesheet media=print href="cid:b"><p>Pay <b>$9</b>';
    const sheets = [sheet("cid:b", "p{display:none}"), sheet("cid:a", "b{background:#000}")];
    const archive = `MIME-Version: 1.0\r\n${multipart("related", html(page), ...sheets)}`;
    expect((await extractText(Buffer.from(archive), "a.mht")).text).toBe("Pay [redacted]");
  });

  it("is not what a memo is taken for", async () => {
    const memo =
      "To: Bo <bo@example.test>\nFrom: Ann\nDate: 1 December 2026\nSubject: Cap\n\nRent =20";
    expect(await extractText(Buffer.from(memo), "memo.md")).toMatchObject({
      format: "text",
      text: memo,
    });
  });

  const inMailbox = `From ann@example.test Tue Dec  1 23:30:00 2026\n${HEADERS}${plain("A")}\n\n`;
  it.each([
    ["encrypted", HEADERS + envelope("3", "x")],
    [
      "encrypted",
      HEADERS + multipart("encrypted", part("application/pgp-encrypted", "Version: 1")),
    ],
    ["encrypted", HEADERS + plain("-----BEGIN PGP MESSAGE-----\n")],
    [
      "encrypted",
      HEADERS + multipart("mixed", plain("Protected"), part("a/b; name=message_v4.rpmsg", "x")),
    ],
    ["corrupt", HEADERS + multipart("mixed", plain("A"), plain("The cap is 75,000")).slice(0, -20)],
    ["too_large", HEADERS + multipart("mixed", ...Array.from({ length: 10_001 }, () => ""))],
    ["unsupported", inMailbox.repeat(2)],
  ])("is refused as %s", async (code, source) => {
    await expect(extractText(Buffer.from(source), "a.eml")).rejects.toMatchObject({ code });
  });
});
