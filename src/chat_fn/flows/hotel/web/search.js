// Changing any criterion of the search by taps. The result is one message, such as a guest might type.

import { h } from "../../dom.js";
import { site } from "../../site.js";
import { choices, datesPart, edit, numberMenu, partyPart } from "./editor.js";
import { field } from "./guest.js";
import { amenity, inUnit, roundMoney, wantedAmenities, withUnit } from "./words.js";

const LENGTHS = [1, 2, 3, 5, 10, 15, 20]; // in the brand's unit
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });
const PLACES = { cityCenter: "the city center", airport: "the airport" };

export function budgetInWords({ min, max }) {
  if (min && max) return `${roundMoney(min)} – ${roundMoney(max)} a night`;
  return max ? `Up to ${roundMoney(max)} a night` : min && `From ${roundMoney(min)} a night`;
}

function cityPart({ city }) {
  const options = [["", "any city"], ...site.cities.map((name) => [name, name])];
  const { element, values, hasChanged } = choices("City", "radio", options, [city ?? ""]);
  return {
    title: "City",
    body: element,
    summary: () => values()[0] || "Any",
    words: () => (hasChanged() ? [values()[0] ? `in ${values()[0]}` : "any city"] : []),
  };
}

function hotelPart(hotelName) {
  const options = [
    ["only", `${hotelName} only`],
    ["any", "any hotel"],
  ];
  const { element, hasChanged } = choices("Hotel", "radio", options, ["only"]);
  return {
    title: "Hotel",
    body: element,
    summary: () => (hasChanged() ? "Any" : hotelName),
    words: () => (hasChanged() ? ["any hotel"] : []),
  };
}

/** Amounts are sent as whole numbers with no separators, which read the same in every locale. */
function budgetPart({ budget }) {
  const input = (amount) =>
    h("input", { type: "number", min: 1, inputmode: "numeric", value: amount && Math.round(amount) });
  const inputs = [input(budget.min), input(budget.max)];
  const amounts = () => inputs.map(({ value }) => Number(value) || null);

  function words() {
    if (inputs.every(({ value, defaultValue }) => value === defaultValue)) return [];
    const [min, max] = amounts().map((amount) => amount && site.currencySymbol + amount);
    if (min && max) return [`between ${min} and ${max} a night`];
    const lifted = (budget.min && !min) || (budget.max && !max);
    return [lifted && "no budget limit", min && `over ${min} a night`, max && `under ${max} a night`].filter(Boolean);
  }

  const label = (bound) => `${bound} (${site.currencySymbol} a night)`;
  return {
    title: "Budget",
    body: h("div", { class: "pair" }, field(label("From"), inputs[0]), field(label("Up to"), inputs[1])),
    summary: () => budgetInWords({ min: amounts()[0], max: amounts()[1] }) || "Any",
    words,
  };
}

function roomPart({ roomTypes }) {
  const options = site.roomTypes.map((room) => [room, room]);
  const { element, values, hasChanged } = choices("Room", "checkbox", options, roomTypes);
  const wanted = () => values().length < options.length && EITHER.format(values());
  return {
    title: "Room",
    body: element,
    summary: () => wanted() || "Any",
    words: () => (hasChanged() ? [wanted() || "any room"] : []),
  };
}

function amenitiesPart(criteria) {
  const before = wantedAmenities(criteria).flat();
  const { element, values } = choices("Amenities", "checkbox", Object.entries(site.amenities), before);
  const onlyIn = (these, those) => these.filter((key) => !those.includes(key)).map(amenity);
  return {
    title: "Amenities",
    body: element,
    summary: () => values().map(amenity).join(", ") || "Any",
    words: () => [
      ...onlyIn(before, values()).map((label) => `drop ${label}`),
      ...onlyIn(values(), before).map((label) => `with ${label}`),
    ],
  };
}

function distancePart({ maxDistanceMiles }) {
  const limits = Object.entries(PLACES).map(([key, place]) => {
    const chosen = maxDistanceMiles[key] ? inUnit(maxDistanceMiles[key]) : null;
    return { place, ...numberMenu(`From ${place}`, { numbers: LENGTHS, chosen, spell: withUnit, none: "Any" }) };
  });
  const said = ({ place, value }) =>
    value() ? `within ${withUnit(value())} of ${place}` : `any distance from ${place}`;
  const menus = limits.map(({ element }) => element);
  return {
    title: "Distance",
    body: h("div", { class: "pair" }, menus),
    summary: () =>
      limits
        .filter(({ value }) => value())
        .map(said)
        .join(", ") || "Any",
    words: () => limits.filter(({ hasChanged }) => hasChanged()).map(said),
  };
}

/** `open` is the title of the part to begin with. */
export async function changeSearch(conversation, open) {
  const { criteria, guests, hotelName } = conversation.reply.view;
  const choosingHotels = [
    Object.keys(site.amenities).length > 0 && amenitiesPart(criteria),
    site.hasDistances && distancePart(criteria),
    hotelName && hotelPart(hotelName),
  ];
  const parts = [
    site.cities.length > 1 && cityPart(criteria),
    datesPart(criteria),
    partyPart({ guests, rooms: criteria.rooms }),
    roomPart(criteria),
    budgetPart(criteria),
    ...(site.oneHotel ? [] : choosingHotels),
  ].filter(Boolean);
  const words = await edit({ title: "Your search", parts, open, accept: "Search" });
  if (words) conversation.sendNext([...words, "search"].join(", "));
}
