import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown";

const render = (text: string) => renderToStaticMarkup(createElement(Markdown, { text }));

test.each([
  ["8. Term\n10. Fees\n12. Law", /value="8".*value="10".*value="12"/s],
  ["| A |\n|-|\n| One<br>Two<BR />`<br>` |", /One<br\/>\nTwo<br\/>\n<code>&lt;br&gt;/],
  ["One\n\n<br>\nTwo <b>", /<p>Two &lt;b&gt;<\/p>/],
  ["1. One\n1. Two", /<li>One<\/li>\n<li>Two/],
  ["The cap is 2*3*4 or (a)*2*5.", /2\*3\*4 or \(a\)\*2\*5/],
  ["From ~$5,000 to $6,000~ or so", /~\$5,000 to \$6,000~/],
  ["[Note]: important\n\n[^1]: A footnote.", /\[Note\]: important.*\[\^1\]: A footnote/s],
  [
    "See [it][a] and *this*.\n\n[a]: https://example.test",
    /<a href="https:[^>]*>it<\/a> and <em>this<\/em>\.<\/p><\/div>/,
  ],
])("%j says what was written", (text, html) => {
  expect(render(text)).toMatch(html);
});
