// A reply's blocks, for any flow. Nothing in them becomes a link or any other markup.

import { button, capital, fact, h, wide } from "./dom.js";

const INPUTS = {
  name: { autocomplete: "name" },
  email: { type: "email", autocomplete: "email" },
  phone: { type: "tel", autocomplete: "tel" },
  date: { type: "date" },
  time: { type: "time" },
  number: { type: "number", step: "any" },
};

function text({ text }, reply) {
  try {
    if (reply?.contentType === "application/json") {
      return h("pre", { class: "card" }, JSON.stringify(JSON.parse(text), null, 2));
    }
  } catch {} // the label does not make it JSON
  return h("p", {}, text);
}

const advice = ({ label, text }) =>
  h("div", { class: "advice", role: "note" }, h("p", { class: "eyebrow" }, label), h("p", {}, text));

function list({ title, items, numbers }) {
  const lines = items.map((item, place) => h("li", { value: numbers[place] }, item));
  return [title ? h("p", {}, title) : null, h(numbers.length ? "ol" : "ul", {}, lines)];
}

function table({ columns, rows }) {
  const heads = columns.map((column) => (column ? h("th", { scope: "col" }, column) : h("td")));
  const cell = (value, place) => (place ? h("td", {}, value) : h("th", { scope: "row" }, value));
  const lines = rows.map((row) => h("tr", {}, row.map(cell)));
  return wide("Table", h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, lines)));
}

function card({ title, facts }) {
  const rows = Object.entries(facts).map(([label, value]) => fact(label, value));
  return h("div", { class: "card facts" }, h("h3", {}, title), h("dl", {}, rows));
}

function buttons({ buttons }, reply, conversation) {
  const isReadBack = reply.view.asking === "confirm" || reply.blocks.some(({ type, kind }) => type === "card" && !kind);
  const chip = ({ label, message }, place) =>
    button(label, () => conversation.send(message), { class: isReadBack && !place && "primary" });
  return h("div", { class: "chips while-latest", role: "group", "aria-label": "Suggestions" }, buttons.map(chip));
}

/** Do these buttons do no more than pick from that list, by its numbers? */
const picksFrom = (list, { buttons }) =>
  list.type === "list" &&
  buttons?.length === list.numbers.length &&
  buttons.every(({ label, message }, place) => label === list.items[place] && message === `${list.numbers[place]}`);

/** A list whose rows are buttons. The plain list is hidden until they retire. */
function menu(block, conversation) {
  const row = (number, place) =>
    button([h("span", { class: "number" }, number), " ", h("span", {}, block.items[place])], () =>
      conversation.send(`${number}`),
    );
  const [title, plain] = list(block);
  return [title, h("div", { class: "card menu while-latest", role: "group" }, block.numbers.map(row)), plain];
}

function control({ kind, value, choices }) {
  if (kind !== "choice") return h("input", { ...INPUTS[kind], value });
  const option = (choice) => h("option", { value: choice, selected: choice === value }, capital(choice));
  return h("select", {}, (choices.includes(value) ? choices : [value, ...choices]).map(option));
}

/** It may be sent in part, since the flow asks for whatever is still missing. */
function form({ fields }, reply, conversation) {
  const controls = fields.map(control);
  const prefilled = controls.map(({ value }) => value);
  const message = () =>
    controls
      .map(
        ({ value }, place) => value.trim() && value !== prefilled[place] && `${fields[place].label}: ${value.trim()}`,
      )
      .filter(Boolean)
      .join("\n");
  const labelled = ({ label, required }, place) =>
    h("label", { class: "field" }, h("span", {}, label, !required && h("small", {}, " (optional)")), controls[place]);
  const submit = h("button", { class: "primary", disabled: true }, "Send details");

  function oninput() {
    submit.disabled = !message();
  }

  function onsubmit(event) {
    event.preventDefault();
    conversation.send(message());
  }

  const attributes = { class: "card form while-latest", "aria-label": "Form", oninput, onsubmit };
  return h("form", attributes, fields.map(labelled), h("div", { class: "actions" }, submit));
}

/** With nothing done yet there is nothing to measure, so the bar only shows that work is under way. */
export function progress({ done, total }, reply) {
  const isLive = Boolean(reply?.pending);
  const bar = h("progress", { max: total, value: isLive && !done ? null : done });
  return h("label", { class: isLive ? "progress while-latest" : "progress" }, bar, `${done} of ${total} done`);
}

const TYPES = { text, advice, list, table, card, buttons, form, progress };

/** A line of the transcript, which has no controls. */
export const drawBlocks = (blocks) =>
  blocks.filter(({ type }) => type !== "buttons" && type !== "form").map((block) => TYPES[block.type](block));

/** A whole reply. `own` is the flow's module, which may draw blocks by their kind and add controls. */
export function drawReply(reply, conversation, own) {
  const { blocks, completed } = reply;
  const kinds = new Map(Object.entries(own.kinds ?? {}));

  function draw(block) {
    const ownDrawing = kinds.get(block.kind)?.(block, reply, conversation);
    if (ownDrawing) return ownDrawing;
    if (blocks.some((other) => picksFrom(block, other))) return menu(block, conversation);
    if (blocks.some((other) => picksFrom(other, block) && !kinds.has(other.kind))) return null;
    return TYPES[block.type](block, reply, conversation);
  }

  const parts = blocks.map(draw);
  const suggestions = reply.suggestions.length ? parts.pop() : null;
  return [
    parts,
    own.controls?.(reply, conversation),
    suggestions,
    completed && h("div", { class: "ending eyebrow" }, "All done. You can still write below"),
  ];
}
