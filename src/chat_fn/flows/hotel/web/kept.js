// Your bookings: each code that this browser has seen, kept apart from any session until its stay is over.

import { call } from "../../api.js";
import { ask, button, fill, h, icon, unseen } from "../../dom.js";
import { inBrowser, site } from "../../site.js";
import { fullDay, shortDay } from "./words.js";

const TICKET = "M4 7h16v3a2 2 0 0 0 0 4v3H4v-3a2 2 0 0 0 0-4ZM14 7v2m0 2v2m0 2v2";
const MOST_SENT = 20;

let shelf; // the bookings by code, which all tabs share
let onchange;
const cancelled = new Set(); // codes, which older replies still show as confirmed

const kept = () => Object.values(shelf.get() ?? {}).sort((a, b) => a.checkIn.localeCompare(b.checkIn));

const isOver = ({ checkOut }) => checkOut < site.today;

function store(bookings) {
  shelf.set(bookings.length ? Object.fromEntries(bookings.map((it) => [it.confirmation, it])) : null);
  onchange();
}

const forget = (code) => store(kept().filter(({ confirmation }) => confirmation !== code));

/** Keep a live booking, with no word of who it is for, and let any other go. */
export function keep({ confirmation, status, hotelName, city, checkIn, checkOut }) {
  if (status === "cancelled") cancelled.add(confirmation);
  if (cancelled.has(confirmation) || isOver({ checkOut })) forget(confirmation);
  else store([...kept(), { confirmation, hotelName, city, checkIn, checkOut }]);
}

export function receipt({ view: { booking } }) {
  if (booking?.status !== "confirmed" || cancelled.has(booking.confirmation)) return null;
  const code = booking.confirmation;
  if (shelf.isStored() && shelf.get()?.[code]) {
    return `Your confirmation code is ${code}. This browser keeps it under Your bookings.`;
  }
  const unstored = shelf.isStored() ? [] : kept().map(({ confirmation }) => confirmation);
  const codes = [...new Set([...unstored, code])];
  return codes.length > 1
    ? `Have you kept your confirmation codes? They are ${codes.join(", ")}.`
    : `Have you kept your confirmation code? It is ${code}.`;
}

/** It may have been changed or cancelled elsewhere. If the server cannot say, it stays as it was kept. */
async function refresh(booking) {
  const code = booking.confirmation;
  try {
    const now = { ...booking, ...(await call("GET", `bookings/${encodeURIComponent(code)}`)) };
    if (shelf.get()?.[code]) keep(now);
    return now;
  } catch (problem) {
    if (problem.code === "unknown_booking" && isOver(booking)) forget(code);
    return booking;
  }
}

function line(booking, conversation) {
  const code = booking.confirmation;
  const [where, when] = [h("h3"), h("p")];
  const actions = h(
    "div",
    { class: "actions" },
    button(["Open", unseen(` ${code}`)], open),
    button(["Forget", unseen(` ${code}`)], askToForget, { class: "link" }),
  );
  const item = h("li", {}, where, when, h("strong", {}, code), actions);

  function open() {
    item.closest("dialog").close();
    conversation.sendNext(code);
  }

  async function askToForget() {
    const body = h("p", {}, `The booking stands, and you will need its code to change it: ${code}.`);
    if (!(await ask({ title: "Forget it on this device?", body, accept: "Forget it", dismiss: "Keep it" }))) return;
    forget(code);
    item.closest("dialog").querySelector(".primary").focus();
    item.remove();
  }

  function draw({ status, hotelName, city, checkIn, checkOut }) {
    fill(where, [hotelName, city].filter(Boolean).join(", "));
    fill(when, `${shortDay(checkIn)} – ${fullDay(checkOut)}`);
    if (status === "cancelled") fill(actions, h("span", { class: "error" }, "Cancelled"));
  }

  draw(booking);
  refresh(booking).then(draw);
  return item;
}

export function keptTool(conversation) {
  const lines = () => kept().map((booking) => line(booking, conversation));
  const show = () => ask({ title: "Your bookings", body: h("ul", { class: "kept" }, lines()), accept: "Close" });
  const tool = button("", show, { id: "kept" });
  const seen = new WeakSet(); // replies: an old one must not undo what is known since

  shelf = inBrowser(`bookings:${conversation.owner}`);
  // With their codes, the server can warn of a second booking for the same nights.
  conversation.standingContext = () => ({ confirmations: kept().slice(0, MOST_SENT).map((it) => it.confirmation) });
  onchange = () => {
    tool.hidden = kept().length === 0;
    fill(tool, icon(TICKET), h("span", {}, "Your bookings"), " ", h("b", {}, kept().length));
  };
  conversation.addEventListener("change", () => {
    for (const { reply } of conversation.entries) {
      if (!reply?.view.booking || seen.has(reply)) continue;
      seen.add(reply);
      keep({ city: reply.view.arrival.city, ...reply.view.booking });
    }
  });
  addEventListener("storage", onchange);
  kept().filter(isOver).forEach(refresh); // a stay that looks over may have been moved, so the server decides
  onchange();
  return tool;
}
