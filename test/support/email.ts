/** An .eml file with these attachments, by name. */
export function emailWith(attachments: Record<string, string | Uint8Array>): string {
  const parts = Object.entries(attachments).map(([name, content]) => [
    "--part",
    "Content-Type: application/octet-stream",
    `Content-Disposition: attachment; filename="${name}"`,
    "Content-Transfer-Encoding: base64",
    "",
    Buffer.from(content).toString("base64"),
  ]);
  return [
    "From: Example Sender <sender@example.test>",
    "To: reader@example.test",
    "Subject: The lease",
    "Date: Mon, 2 Mar 2026 09:00:00 +0000",
    "MIME-Version: 1.0",
    'Content-Type: multipart/mixed; boundary="part"',
    "",
    "--part",
    "Content-Type: text/plain; charset=utf-8",
    "",
    "Our draft is attached.",
    ...parts.flat(),
    "--part--",
  ].join("\r\n");
}
