// The page's entry: it joins the conversation to the elements around it.

import { signIn } from "./access.js";
import { call } from "./api.js";
import { Conversation } from "./conversation.js";
import { ask, byId, fill, h } from "./dom.js";
import { showBrand, showStay } from "./rail.js";
import { capital, site } from "./site.js";
import { showThread } from "./thread.js";

const flow = new URLSearchParams(location.search).get("flow") || "hotel";
const box = byId("message");
let typed = null;

// A reply can arrive between the halves of a double click, and put another button under the second.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

byId("composer").addEventListener("submit", (event) => event.preventDefault());
box.maxLength = site.maxCharacters;
showBrand();
byId("kicker").textContent = flow === "hotel" ? "Reservations" : "";
byId("title").textContent = flow === "hotel" ? `Find your room in ${site.area}` : capital(flow);
if (site.access === "jwt") {
  fill(byId("tail"), h("p", { class: "notice" }, `To chat, sign in on the ${site.name} website.`));
}

const conversation = new Conversation(flow, await signIn());
if (flow === "hotel") showStay(conversation);
showThread(conversation); // last, since it scrolls by the layout that the rest has left

byId("composer").addEventListener("submit", () => {
  const message = box.value.trim();
  if (!message || !conversation.canSend) return;
  conversation.send(message);
  box.value = "";
  typed = message;
});

// Typed words come back if they are refused, but a button's do not: "Book 3" may mean another hotel by then.
conversation.addEventListener("refused", ({ detail }) => {
  if (detail === typed) box.value ||= detail;
});

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});

conversation.addEventListener("change", () => {
  byId("send").ariaDisabled = !conversation.canSend;
  box.placeholder = conversation.reply?.completed ? "Write to start a new conversation" : "Write a message";
});

byId("restart").addEventListener("click", async () => {
  const code = conversation.entries.findLast((entry) => entry.reply?.view.booking)?.reply.view.booking
    .confirmation;
  const warning = {
    title: "Have you kept your code?",
    body: h("p", {}, `This clears the page, but changes no booking. Your confirmation code is ${code}.`),
    accept: "Start afresh",
    dismiss: "Go back",
  };
  if (code && !(await ask(warning))) return;
  conversation.forget();
  location.reload();
});

const [{ flows, guided }] = await Promise.all([
  call("GET", "flows").catch(() => ({ flows: [] })), // the conversation reports the same failure
  conversation.open(),
]);
if (guided) byId("guided").textContent = "Guided mode, with no language model: plain answers work best.";
if (flow !== "hotel") byId("kicker").textContent = flows.find(({ name }) => name === flow)?.description ?? "";
for (const plugin of site.plugins) (await import(plugin)).default(conversation, flows);
