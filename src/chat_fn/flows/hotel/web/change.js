// Changing a booking by taps. The dialog only asks: the reply reads old and new terms back, and waits for a yes.

import { h } from "../../dom.js";
import { choices, datesPart, edit, partyPart } from "./editor.js";
import { EMAIL, field, inWords, NAME } from "./guest.js";

function roomPart({ roomType }, { roomTypes }) {
  const options = [...new Set([...roomTypes, roomType])].map((room) => [room, room]);
  const { element, values, hasChanged } = choices("Room", "radio", options, [roomType]);
  return { title: "Room", body: element, summary: () => values()[0], words: () => (hasChanged() ? values() : []) };
}

function guestPart({ guestName }) {
  const [name, email] = [h("input", { ...NAME, value: guestName }), h("input", EMAIL)];
  const edited = ({ value, defaultValue }) => value !== defaultValue && value.trim();
  return {
    title: "Guest",
    body: [field("Name", name), field("New email", email)],
    summary: () => name.value.trim() || guestName || "No name",
    words: () => inWords({ name: edited(name), email: edited(email) }),
  };
}

export async function changeBooking(booking, arrival, conversation) {
  const parts = [
    datesPart(booking),
    partyPart({ guests: arrival.guests, rooms: booking.rooms }),
    roomPart(booking, arrival),
    guestPart(booking),
  ];
  const words = await edit({ title: "Change your booking", parts, accept: "Review the change" });
  if (words) conversation.sendNext([`Change booking ${booking.confirmation}`, ...words].join(", "));
}
