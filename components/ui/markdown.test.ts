import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Markdown } from "./markdown";

const render = (text: string) => renderToStaticMarkup(createElement(Markdown, { text }));

const renderSkill = (text: string) =>
  renderToStaticMarkup(createElement(Markdown, { text, ofSkill: true }));

test.each([
  [
    "- (a) Rent\n  - (i) Late",
    /<li class="clause"><span[^>]*>\(a\) <\/span>Rent.*>\(i\) <\/span>Late/s,
  ],
  [
    "- 1.2 **Fees**\n\n- Plain",
    /<p><span class="clause-number"[^>]*>1\.2 <\/span><strong>.*<li>\s*<p>Plain/s,
  ],
  ["1. (a) One", /<li value="1">\(a\) One/],
  ["1. One\n1. Two", /value="1">One.*value="1">Two/s],
  [
    "For {{ client_name }}, not `{{x}}`",
    /For <span class="input-chip">Client name<\/span>, not <code>{{x}}/,
  ],
])("a skill’s %j is drawn as the model reads it", (text, html) => {
  expect(renderSkill(text)).toMatch(html);
});

test.each([
  ["A {{template}}", /A {{template}}/],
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
