// A reply's text as paragraphs, lists and tables. Nothing in it becomes a link or any other markup.

import { h, wide } from "./dom.js";

const BULLET = /^- /;
const NUMBER = /^(\d{1,4})\. /;

export const paragraphs = (text) => text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());

export const isTable = (paragraph) => /^\|.*\|\n\|[-:| ]+\|(\n\|.*\|)*$/.test(paragraph);

function table(paragraph) {
  const cells = (line) => line.slice(1, -1).split("|");
  const [heads, , ...rows] = paragraph.split("\n").map((line) => cells(line).map((cell) => cell.trim()));
  const row = ([label, ...values]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      values.map((it) => h("td", {}, it)),
    );
  const head = h(
    "tr",
    {},
    heads.map((text) => (text ? h("th", { scope: "col" }, text) : h("td"))),
  );
  return wide("Table", h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row))));
}

export function block(paragraph) {
  if (isTable(paragraph)) return table(paragraph);
  const lines = paragraph.split("\n");
  if (lines.length > 1 && lines.every((line) => NUMBER.test(line))) {
    return h(
      "ol",
      {},
      lines.map((line) => h("li", { value: NUMBER.exec(line)[1] }, line.replace(NUMBER, ""))),
    );
  }
  const parts = [];
  for (const line of lines) {
    const tag = BULLET.test(line) ? "ul" : "p";
    if (parts.at(-1)?.localName !== tag) parts.push(h(tag));
    else if (tag === "p") parts.at(-1).append("\n");
    parts.at(-1).append(tag === "p" ? line : h("li", {}, line.replace(BULLET, "")));
  }
  return parts;
}

export const prose = (text) => paragraphs(text).map(block);
