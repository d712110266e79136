// A booking's card: its terms and status, and what the guest can do with it.

import { call } from "../../api.js";
import { ask, button, capital, count, fact, fill, h, icon, isSame } from "../../dom.js";
import { site } from "../../site.js";
import { saveCalendarFile } from "./calendar.js";
import { changeBooking } from "./change.js";
import { keep } from "./kept.js";
import { bill, TICK } from "./terms.js";
import { clock, fullDay, nights, place, rooms } from "./words.js";

const CALENDAR = "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM4 10h16M8 3v4m8-4v4";

const cards = new Map(); // by code: a booking has one card, so that two cannot disagree

function agreesToCancel(booking, hasChanged) {
  const held = booking.rooms > 1 ? `${booking.rooms} rooms` : "room";
  const stay = `${fullDay(booking.checkIn)} to ${fullDay(booking.checkOut)}`;
  const body = [
    hasChanged && h("p", { class: "error" }, "This booking has changed since this page showed it."),
    h("p", {}, `This gives up your ${held} at ${booking.hotelName}, ${stay}. It can't be undone.`),
  ];
  return ask({ title: "Cancel this booking?", body, accept: "Yes, cancel it", dismiss: "Keep it" });
}

export function bookingCard({ session, view: { booking, arrival } }, conversation) {
  const { confirmation, hotelName, checkIn, checkOut } = booking;
  const path = `bookings/${encodeURIComponent(confirmation)}`;
  const [status, footer] = [h("p", { class: "eyebrow status" }), h("footer")];
  let lastSeen = booking; // as the question of cancelling it was asked

  function show(state, trouble) {
    card.dataset.status = state;
    fill(status, state === "confirmed" && icon(TICK), capital(state));
    const canCancel = Date.parse(site.now) <= Date.parse(arrival.cancelBy);
    fill(
      footer,
      trouble && h("p", { class: "error", role: "alert" }, trouble),
      state === "status unknown" && button("Try again", cancel),
      state === "confirmed" && [
        button([icon(CALENDAR), "Add to calendar"], () => saveCalendarFile(booking, arrival)),
        canCancel && [
          button("Change booking", () => changeBooking(booking, arrival, conversation)),
          button("Cancel booking", askToCancel, { class: "link" }),
        ],
      ],
    );
  }

  /** Another tab, or the hotel, may have changed the booking since this card was drawn, so it is read again. */
  async function askToCancel() {
    show("checking");
    card.focus();
    const now = await call("GET", path).catch((problem) => show("confirmed", problem.message));
    if (!now) return;
    lastSeen = now;
    show(now.status);
    const hasChanged = !isSame(now, booking);
    if (now.status === "confirmed" && (await agreesToCancel(now, hasChanged))) cancel();
    else if (hasChanged) redraw(now);
  }

  /** If it is changed while the question is open, the server refuses, and the question is asked again. */
  async function cancel() {
    show("cancelling");
    card.focus();
    try {
      redraw(await call("POST", `${path}/cancel?timesChanged=${lastSeen.timesChanged}`));
    } catch (problem) {
      if (problem.code === "terms_changed") return askToCancel();
      show(problem.code === "cancellation_closed" ? "confirmed" : "status unknown", problem.message);
    }
  }

  /** The card and the words around it are no longer true. The session's last reply comes again, as it is now. */
  async function redraw(now) {
    keep({ city: arrival.city, ...now });
    show(now.status);
    card.parentElement?.querySelectorAll(":scope > p").forEach((words) => words.remove());
    await conversation.refresh(session);
    const latest = conversation.reply;
    if (latest.session !== session && latest.view.booking?.confirmation === confirmation) {
      conversation.refresh(latest.session);
    }
  }

  const card = h(
    "div",
    { class: "card slip booking", role: "group", "aria-label": `Booking ${confirmation}`, tabindex: -1 },
    h(
      "header",
      {},
      status,
      h("h3", {}, hotelName),
      h("p", {}, place(arrival)),
      h("p", { class: "code" }, h("span", { class: "eyebrow" }, "Confirmation code"), h("strong", {}, confirmation)),
    ),
    h(
      "dl",
      {},
      fact("Check-in", fullDay(checkIn), h("small", {}, `from ${clock(arrival.checkInTime)}`)),
      fact("Check-out", fullDay(checkOut), h("small", {}, `by ${clock(arrival.checkOutTime)}`)),
      fact("Room", capital(rooms(booking)), h("small", {}, nights(booking))),
      fact("Guest", booking.guestName ?? "No name", arrival.guests && h("small", {}, count(arrival.guests, "guest"))),
    ),
    bill({ ...booking, charges: arrival.charges }),
    footer,
  );
  cards.get(confirmation)?.remove();
  cards.set(confirmation, card);
  show(booking.status);
  return card;
}
