// One booking: its details, and changing or cancelling it.

import { button, capital, count, fact, h, unseen } from "../../dom.js";
import { site } from "../../site.js";
import { fullDay, money, nights, rooms as roomsOf } from "../hotel/words.js";
import { get, send } from "./calls.js";
import { actions, choice, dateField, drawer, drawerHeading, field, form } from "./parts.js";
import { mailLink, moment, phoneLink, submit, table } from "./parts.js";

export const guestOf = (booking) => booking.guestName ?? "No name";

const TERMS = {
  "Check-in": (it) => fullDay(it.checkIn),
  "Check-out": (it) => fullDay(it.checkOut),
  Room: (it) => capital(roomsOf(it)),
  Guests: (it) => it.guests,
  Name: (it) => it.guestName,
  Email: (it) => it.guestEmail,
  Phone: (it) => it.guestPhone,
  Requests: (it) => it.requests.join("; "),
  Total: (it) => money(it.total, it.currency),
};
const ALWAYS_COMPARED = ["Check-in", "Check-out", "Room", "Total"];

/** `onchanged` is called once the panel closes, if the booking was changed in it. */
export function openBooking(code, desk, onchanged) {
  const path = `bookings/${code}`;
  let hasChanged = false;
  const panel = drawer(`Booking ${code}`, () => hasChanged && onchanged?.());
  const reread = () => panel.show(async () => details(await get(path)));
  const edit = (booking, draft) => panel.show(() => editing(booking, draft));

  /** The panel may have been open while the guest changed the booking, so the question is about it as it is now. */
  async function askToCancel(news) {
    const booking = await get(path);
    return booking.status === "confirmed" ? cancelling(booking, news) : details(booking, "It is already cancelled.");
  }

  async function commit(action, { body, query }, news) {
    hasChanged = true; // even a request that fails may have landed
    const booking = await send("POST", `${path}/${action}`, body, query);
    await panel.show(() => details(booking, news));
  }

  async function cancel({ timesChanged }) {
    try {
      await commit("cancel", { query: { timesChanged } }, "The booking is cancelled, and its rooms are free again.");
    } catch (problem) {
      if (problem.code !== "terms_changed") throw problem;
      await panel.show(() => askToCancel(problem.message));
    }
  }

  function details(booking, news) {
    const { checkIn, checkOut, guestEmail, guestPhone, requests, needs } = booking;
    const isLive = booking.status === "confirmed";
    return [
      drawerHeading(capital(booking.status), guestOf(booking), h("p", { class: "code" }, code)),
      news && h("p", { class: "news", role: "alert" }, news),
      h(
        "dl",
        { class: "pairs" },
        fact("Check-in", fullDay(checkIn)),
        fact("Check-out", fullDay(checkOut)),
        fact("Hotel", booking.hotelName, h("small", {}, booking.city)),
        fact("Room", TERMS.Room(booking), h("small", {}, booking.guests && count(booking.guests, "guest"))),
      ),
      h(
        "dl",
        { class: "contact" },
        guestEmail && fact("Email", mailLink(guestEmail)),
        guestPhone && fact("Phone", phoneLink(guestPhone)),
      ),
      requests.length > 0 && h("dl", {}, fact("Requests", requests.map((words) => h("p", { class: "quote" }, words)))),
      needs.length > 0 && h("dl", {}, fact("Mentioned, and not promised", capital(needs.join(", ")))),
      bill(booking),
      h(
        "p",
        { class: "fine" },
        `Booked ${moment(booking.bookedAt, desk)}. `,
        isLive
          ? `The guest's deadline for cancelling: ${moment(booking.cancelBy, desk)}.`
          : `Cancelled ${moment(booking.cancelledAt, desk)}.`,
      ),
      isLive &&
        actions(
          button("Cancel booking", () => panel.show(() => askToCancel()), { class: "danger" }),
          button("Change", () => edit(booking, booking), { class: "primary" }),
        ),
    ];
  }

  const cancelling = (booking, news) =>
    form(
      {},
      () => cancel(booking),
      drawerHeading(guestOf(booking), "Cancel this booking?", h("p", { class: "code" }, code)),
      news && h("p", { class: "error", role: "alert" }, news),
      h(
        "p",
        {},
        `${capital(roomsOf(booking))} at ${booking.hotelName}, ${fullDay(booking.checkIn)} to `,
        `${fullDay(booking.checkOut)}. The nights go back on sale. This cannot be undone.`,
      ),
      actions(button("Keep it", reread), submit("Yes, cancel it", "primary danger")),
    );

  function editing(booking, draft) {
    const offered = desk.hotels.find((hotel) => hotel.id === booking.hotelId)?.roomTypes ?? [];
    const roomTypes = [...new Set([...offered, booking.roomType])].map((name) => [name, capital(name)]);
    const input = (label, name, attributes) => field(label, { name, value: draft[name], ...attributes });

    async function review(typed) {
      const wanted = {
        ...Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, text.trim() || null])),
        rooms: Number(typed.rooms),
        guests: Number(typed.guests) || null,
        requests: typed.requests.split("\n").filter((line) => line.trim()),
      };
      const isNew = ([name, value]) => JSON.stringify(value) !== JSON.stringify(booking[name]);
      const change = { ...Object.fromEntries(Object.entries(wanted).filter(isNew)), version: booking.version };
      const { before, after } = await send("POST", `${path}/preview`, change);
      await panel.show(() => reviewing(before, after, change));
    }
    return form(
      {},
      review,
      drawerHeading(guestOf(booking), "Change the booking", h("p", { class: "code" }, code)),
      h(
        "div",
        { class: "pairs" },
        dateField("Check-in", "checkIn", draft.checkIn),
        dateField("Check-out", "checkOut", draft.checkOut),
        choice("Room", roomTypes, draft.roomType, { name: "roomType" }),
        h(
          "div",
          { class: "pairs" },
          input("Rooms", "rooms", { type: "number", min: 1, max: site.maxRooms, required: true }),
          input("Guests", "guests", { type: "number", min: 1 }),
        ),
        input("Name", "guestName", { autocomplete: "off" }),
        input("Phone", "guestPhone", { type: "tel", autocomplete: "off" }),
      ),
      input("Email", "guestEmail", { inputmode: "email", autocomplete: "off" }),
      h(
        "label",
        { class: "field" },
        h("span", {}, "Requests ", h("small", {}, "one a line")),
        h("textarea", { name: "requests", rows: 3 }, draft.requests.join("\n")),
      ),
      actions(button("Back", reread), submit("Review the change")),
    );
  }

  const reviewing = (before, after, change) =>
    form(
      {},
      () => commit("change", { body: { ...change, total: after.total } }, "The booking is changed, under the same code."),
      drawerHeading(guestOf(before), "Confirm the change", h("p", { class: "code" }, code)),
      comparison(before, after),
      after.total !== before.total && bill(after),
      actions(button("Back", () => edit(before, after)), submit("Confirm the change")),
    );

  reread();
}

function bill(booking) {
  const { rooms, prices, charges, total, currency } = booking;
  const lodging = rooms * prices.reduce((sum, price) => sum + price, 0);
  return h(
    "dl",
    { class: "bill" },
    fact(rooms > 1 ? `${rooms} rooms, ${nights(booking)}` : nights(booking), money(lodging, currency)),
    charges.map(({ label, amount }) => fact(label, money(amount, currency))),
    fact("Total", money(total, currency)),
  );
}

function comparison(before, after) {
  const rows = Object.entries(TERMS).map(([term, spell]) => {
    const [was, becomes] = [before, after].map((booking) => spell(booking) || "None");
    const differs = was !== becomes;
    const cells = [h("td", {}, was), h("td", {}, differs ? [h("mark", {}, becomes), unseen(", changed")] : becomes)];
    return (differs || ALWAYS_COMPARED.includes(term)) && h("tr", {}, h("th", { scope: "row" }, term), cells);
  });
  return table([unseen("Term"), "Now", "After"], rows);
}
