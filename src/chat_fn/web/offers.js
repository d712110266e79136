// Offers as cards, and the one that is being read back.

import { button, fact, h, icon, unseen } from "./dom.js";
import { askForGuest, guestFields, saveGuest } from "./rail.js";
import { amenity, capital, count, fullDay, money, site } from "./site.js";

const FEATURES = ["price", "amenities", "room types", "distance"];

export const bookButton = ({ number, hotelName, total }, conversation) =>
  button("Book now", () => conversation.send(`Book ${number}`), {
    class: "primary while-listed",
    "aria-label": `Book now: ${hotelName}, ${money(total)} in total`,
  });

function nightly(prices) {
  const range = new Set([Math.min(...prices), Math.max(...prices)]);
  return `${[...range].map(money).join("–")} a\u00a0night`;
}

function offerCard(offer, wanted, conversation, canCompare) {
  const { airport, cityCenter } = offer.distanceMiles;
  const amenities = [...offer.amenities].sort((a, b) => wanted.includes(b) - wanted.includes(a));
  const tag = (key) =>
    h("li", {}, wanted.includes(key) ? h("b", {}, icon("tick"), amenity(key)) : amenity(key));
  return h(
    "li",
    { class: "card offer" },
    h(
      "div",
      { class: "about" },
      h("h3", {}, h("span", { class: "number" }, offer.number, unseen(". ")), offer.hotelName),
      h("p", { class: "where" }, `${capital(offer.roomType)} · ${offer.address}`),
      h(
        "p",
        { class: "miles" },
        cityCenter != null && h("span", {}, icon("pin"), `${cityCenter} mi to the center`),
        airport != null && h("span", {}, icon("plane"), `${airport} mi to the airport`),
      ),
      h("ul", { class: "amenities", "aria-label": "Amenities" }, amenities.map(tag)),
    ),
    h(
      "p",
      { class: "price" },
      h("span", {}, h("strong", {}, money(offer.total)), " total"),
      h("span", {}, nightly(offer.prices)),
    ),
    h(
      "div",
      { class: "actions while-listed" },
      canCompare &&
        h(
          "label",
          {},
          h("input", { type: "checkbox", value: offer.number }),
          "Compare",
          unseen(` ${offer.hotelName}`),
        ),
      bookButton(offer, conversation),
    ),
  );
}

export function offerList(offers, criteria, conversation) {
  const ticked = () => [...list.querySelectorAll(":checked")].map((box) => box.value);
  const compare = (feature) => {
    const numbers = ticked();
    conversation.send(`Compare ${numbers.slice(0, -1).join(", ")} and ${numbers.at(-1)} on ${feature}`);
  };
  const lead = h("span", { role: "status" });
  const features = FEATURES.map((feature) => button(capital(feature), () => compare(feature)));
  const bar = h("div", {
    class: "compare while-listed",
    role: "group",
    "aria-label": "Compare on",
    hidden: true,
  });
  bar.append(lead, ...features);

  function onchange() {
    const chosen = ticked().length;
    bar.hidden = chosen === 0;
    lead.textContent = chosen > 1 ? `Compare ${chosen} hotels on` : "Tick another hotel to compare";
    for (const feature of features) feature.hidden = chosen < 2;
  }

  const cards = offers.map((offer) => offerCard(offer, criteria.amenities, conversation, offers.length > 1));
  const list = h("ul", { onchange }, cards);
  const note = h(
    "p",
    { class: "fine while-listed" },
    `“Book now” reserves the room at once. ${site.terms.join(" ")} `,
    button("Name on the booking", () => askForGuest(conversation), { class: "link" }),
  );
  return h(
    "div",
    { class: "offers", role: "group", "aria-label": count(offers.length, "hotel") },
    note,
    list,
    bar,
  );
}

function guestForm(offer, conversation) {
  function onsubmit(event) {
    event.preventDefault();
    saveGuest(conversation, Object.fromEntries(new FormData(event.target)));
    conversation.send(`Book ${offer.number}`);
  }
  const submit = h("button", { class: "primary" }, `Book now for ${money(offer.total)}`);
  return h("form", { class: "while-latest", onsubmit }, guestFields(conversation), submit);
}

export const readBack = (offer, { criteria, asking }, conversation) =>
  h(
    "div",
    { class: "card slip while-latest", role: "group", "aria-label": "Not booked yet" },
    h(
      "header",
      {},
      h("p", { class: "eyebrow" }, "Not booked yet"),
      h("h3", {}, offer.hotelName),
      h("p", {}, offer.address),
    ),
    h(
      "dl",
      {},
      fact("Check-in", fullDay(criteria.checkIn)),
      fact("Check-out", fullDay(criteria.checkOut)),
      fact("Room", capital(offer.roomType), h("small", {}, count(criteria.nights, "night"))),
      fact("Total", money(offer.total), h("small", {}, nightly(offer.prices))),
    ),
    asking === "guest" && guestForm(offer, conversation),
  );
