// One reply: its text, with a card in place of each list or table that `view` holds, and then its controls.
// A control marked `while-latest` goes with the next reply; one marked `while-listed`, with the next list.

import { bookingCard } from "./booking.js";
import { comparisonTable } from "./comparison.js";
import { datePicker } from "./dates.js";
import { button, h } from "./dom.js";
import { offerList, readBack } from "./offers.js";
import { block, isTable, paragraphs, prose } from "./prose.js";
import { contactLinks } from "./rail.js";

function hotelBody({ reply: { message, view, completed }, isRestored }, conversation) {
  const texts = paragraphs(message);
  const parts = texts.map(block);
  const find = (number) => view.hotels.find((offer) => offer.number === number);

  if (view.asking === "list") {
    const offers = view.shown.map(find);
    const isList = (text) =>
      offers.every(({ number, hotelName }) => text.includes(`${number}. ${hotelName}`));
    const at = texts.findLastIndex(isList);
    parts[at < 0 ? parts.length : at] = offerList(offers, view.criteria, conversation);
  }
  // `view` keeps a comparison while the guest asks about other things, so the text says when to show it.
  if (view.comparison && texts.some(isTable)) {
    parts[texts.findLastIndex(isTable)] = comparisonTable(view.comparison, find, conversation);
  }
  if (view.booking && message.includes(view.booking.confirmation)) {
    const at = texts.findIndex((text) => text.includes(view.booking.confirmation));
    const terms = texts.findIndex((text) => completed && text.includes(view.arrival.address));
    if (terms > at) parts[terms] = h("div", { class: "fine" }, parts[terms]);
    parts.splice(at + 1, 0, bookingCard(view.booking, view.arrival, isRestored));
  }
  if (view.pick && ["confirm", "guest"].includes(view.asking)) {
    parts.push(readBack(find(view.pick), view, conversation));
  }
  if (["dates", "check_in", "check_out"].includes(view.asking))
    parts.push(datePicker(view.criteria, conversation));
  if (view.asking === "change") {
    const summary = h("summary", {}, "Pick other dates");
    const picker = datePicker(view.criteria, conversation);
    const ontoggle = () => picker.querySelector("[tabindex='0']").focus(); // which scrolls it into view
    parts.push(h("details", { class: "while-latest", ontoggle }, summary, picker));
  }
  return parts;
}

function plainBody({ message, contentType }) {
  if (contentType !== "application/json") return prose(message);
  try {
    return h("pre", { class: "card" }, JSON.stringify(JSON.parse(message), null, 2));
  } catch {
    return prose(message);
  }
}

export function renderReply(entry, conversation) {
  const { flow, suggestions, handoff, completed, view } = entry.reply;
  const chip = (text, index) =>
    button(text, () => conversation.send(text), {
      class: view.asking === "confirm" && !index ? "primary" : null,
    });
  return [
    flow === "hotel" ? hotelBody(entry, conversation) : plainBody(entry.reply),
    handoff && h("div", { class: "chips" }, contactLinks({ class: "button" })),
    suggestions.length > 0 &&
      h(
        "div",
        { class: "chips while-latest", role: "group", "aria-label": "Suggestions" },
        suggestions.map(chip),
      ),
    completed && h("div", { class: "ending eyebrow" }, "End of conversation"),
  ];
}

/** What a screen reader says when a reply arrives: its words, but only the names of its cards and tables. */
export const spoken = (answer) =>
  [...answer.children]
    .slice(1)
    .map((part) => part.getAttribute("aria-label") ?? part.innerText)
    .join("\n");
