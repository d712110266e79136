// A booking's card: its live status, its calendar file, and cancelling.

import { call } from "./api.js";
import { calendarFile } from "./calendar.js";
import { announce, ask, button, fact, fill, h, icon } from "./dom.js";
import { capital, clock, count, daysBetween, fullDay, money, site } from "./site.js";

const cards = new Map(); // by code: a booking has one card, so that two cannot disagree

function download(booking, arrival) {
  const href = URL.createObjectURL(new Blob([calendarFile(booking, arrival)], { type: "text/calendar" }));
  h("a", { href, download: `booking-${booking.confirmation}.ics` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A restored reply holds the status as it was then, so the card asks for the status now. */
export function bookingCard(booking, arrival, isRestored) {
  const { confirmation, hotelName, checkIn, checkOut } = booking;
  const path = `bookings/${encodeURIComponent(confirmation)}`;
  const [status, footer] = [h("p", { class: "eyebrow status" }), h("footer")];

  function show(state, trouble) {
    card.dataset.status = state;
    fill(status, state === "confirmed" && icon("tick"), capital(state));
    const canCancel = Date.parse(site.now) <= Date.parse(arrival.cancelBy);
    fill(
      footer,
      trouble && h("p", { class: "error", role: "alert" }, trouble),
      state === "status unknown" && button("Check again", refresh),
      state === "confirmed" && [
        button([icon("calendar"), "Add to calendar"], () => download(booking, arrival)),
        canCancel && button("Cancel booking", cancel, { class: "link" }),
      ],
    );
  }

  async function refresh() {
    show("checking");
    try {
      show((await call("GET", path)).status);
    } catch (problem) {
      show("status unknown", problem.message);
    }
  }

  async function cancel() {
    const body = h(
      "p",
      {},
      `This gives up your room at ${hotelName} from ${fullDay(checkIn)}. It can't be undone.`,
    );
    if (!(await ask({ title: "Cancel this booking?", body, accept: "Yes, cancel it", dismiss: "Keep it" })))
      return;
    show("cancelling");
    card.focus();
    try {
      show((await call("POST", `${path}/cancel`)).status);
      announce(`Booking ${confirmation} is cancelled.`);
    } catch (problem) {
      show(problem.code === "cancellation_closed" ? "confirmed" : "status unknown", problem.message);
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
      h("p", {}, arrival.address),
      h(
        "p",
        { class: "code" },
        h("span", { class: "eyebrow" }, "Confirmation code"),
        h("strong", {}, confirmation),
      ),
    ),
    h(
      "dl",
      {},
      fact("Check-in", fullDay(checkIn), h("small", {}, `from ${clock(arrival.checkInTime)}`)),
      fact("Check-out", fullDay(checkOut), h("small", {}, `by ${clock(arrival.checkOutTime)}`)),
      fact("Room", capital(booking.roomType), h("small", {}, count(daysBetween(checkIn, checkOut), "night"))),
      fact("Total", money(booking.total)),
    ),
    footer,
  );
  cards.get(confirmation)?.remove();
  cards.set(confirmation, card);
  if (isRestored) refresh();
  else show(booking.status);
  return card;
}
