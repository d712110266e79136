// The messages on the screen: it adds the new ones, retires old controls, and moves the guest's attention.

import { announce, button, byId, fill, h, unseen } from "./dom.js";
import { prose } from "./prose.js";
import { renderReply, spoken } from "./reply.js";

const TOP_MARGIN = 20;

const said = (text, attributes = {}) => h("p", { class: "said", ...attributes }, unseen("You said: "), text);

const waiting = () => h("p", { class: "waiting" }, unseen("Waiting for a reply"), h("i"), h("i"), h("i"));

const noticeOf = ({ text, retry }) =>
  h(
    "div",
    { class: "notice", role: "alert", tabindex: -1 },
    h("p", {}, text),
    retry && button("Try again", retry),
  );

/** What a hotel's number means. While this is unchanged, an older reply's buttons still do what they say. */
const listOf = ({ session, view }) => JSON.stringify([session, view.criteria, view.hotels]);

export function showThread(conversation) {
  const nodes = new Map();
  const [thread, tail] = [byId("thread"), byId("tail")];

  function render(entry) {
    if (entry.role === "user") return said(entry.text);
    const body = entry.reply ? renderReply(entry, conversation) : prose(entry.text);
    return h("article", { class: "answer", tabindex: -1 }, h("h2", { class: "unseen" }, "Front desk"), body);
  }

  function retire(node, reply) {
    node.querySelectorAll(".while-latest").forEach((control) => control.remove());
    if (listOf(reply) === listOf(conversation.reply)) return;
    node.querySelectorAll(".while-listed").forEach((control) => control.remove());
    node.classList.add("past");
  }

  conversation.addEventListener("change", () => {
    const { entries, unsent, isBusy, notice } = conversation;
    const last = entries.at(-1);
    const isNew = last && !nodes.has(last);
    const isOpening = nodes.size === 0;

    for (const [entry, node] of nodes) {
      if (entries.includes(entry)) continue;
      node.remove();
      nodes.delete(entry);
    }
    for (const entry of entries) {
      if (!nodes.has(entry)) nodes.set(entry, thread.appendChild(render(entry)));
      if (isNew && entry.reply && entry !== last) retire(nodes.get(entry), entry.reply);
    }
    thread.ariaBusy = isBusy;
    fill(
      tail,
      unsent && said(unsent, { class: "said unsent" }),
      isBusy && waiting(),
      notice && noticeOf(notice),
    );

    if (isBusy) announce("Waiting for a reply");
    else announce(isNew ? spoken(nodes.get(last)) : "");

    const news = isNew && !notice ? nodes.get(last) : tail.lastElementChild;
    if (!news) return;
    // A reply is read from its top, under the message that it answers.
    const top = news.previousElementSibling?.matches(".said") ? news.previousElementSibling : news;
    // Not scrollIntoView, which would also scroll a page that embeds this one.
    if (nodes.size > 1 || !isNew) byId("scroller").scrollTop = top.offsetTop - TOP_MARGIN;
    const isTyping = document.activeElement.closest("#composer, dialog, aside");
    if (!isBusy && !isOpening && !isTyping) news.focus({ preventScroll: true });
  });
}
