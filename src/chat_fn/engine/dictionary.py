"""What a session is likely to hold, for zlib to refer back to.

Stored sessions need these very bytes to open, so they must never change: a better dictionary is a new stored format.
They need not match today's wording. Where they don't, a session only packs less tightly.
"""

_ANY_FLOW = (
    b"January February March April May June July August September October November December "
    b"Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, "
    b" please thank you would like to have already about there which where when how many your name and email address "
    b"phone number confirmation code booking cancel change something else for example available price in total "
    b"from the with a of the is your are your may be if you or an only any each at least more than "
    b".\\n\\nWelcome to .\\n\\nHere is your ?\\n\\n- Shall I .\\n\\nWhat is your .\\n\\nWhich .\\n\\nWould you like to "
    b"\\n| ---------------- | yes              | no               | "
    b'"blocks":[{"items":[""],"title":"","numbers":[1,2,3,4,5,6,7,8,9,10],"kind":"","type":"list"},'
    b'{"columns":["","rows":[["],"type":"table"},{"title":"","facts":{"},"type":"card"},{"fields":[{"label":"",'
    b'"value":"","choices":[],"required":true}],"type":"form"},{"text":"","type":"text"}]},'
    b'"usage":{"modelCalls":1,"inputTokens":,"outputTokens":},"tokens":,"unread":["],"completed":true,'
    b'{"flow":"","step":"","state":{"":null,"":false,"":true,"":[],"":{}},"stateVersion":1,"states":{"":{}},'
    b'"histories":{"":{"entries":[{"results":[["]]}]}},"trail":["],"revision":1,"expires":1,'
    b'"context":{"guest":{"name":"","email":"@gmail.com"}},"transcript":[{"role":"user","text":"'
    b'"},{"role":"assistant","text":"Noted: ?"},{"role":"user","text":"?"}],"reply":{"text":"?","suggestions":["'
    b'"],"asking":""},"receipts":[["",null,""],["'
)

# The stock wording of a booking, with nothing of any brand's own.
_BOOKING_WORDS = (
    b"Shall I cancel booking ? Reply YES to cancel. Is there anything else? You can change or cancel this booking, "
    b"or book another room. What is the booking's confirmation code? Talk to a person Nothing is booked. I'm sorry, "
    b"I haven't used . If it matters, please put it another way, I book hotels in , and only there. If you already "
    b"have a booking, send me its code. suit your trip?Which city would you like: How many guests will be staying?"
    b'What are your check-in and check-out dates?","Next weekend","Tomorrow for 2 nights"What is your budget for a '
    b'night?","Under ","No limit","Search"Which room would you like: ","Any room"Which amenities do you need? '
    b"For example free WiFi, non-smoking, free breakfast or free parking. airport shuttle fitness center pet-friendly "
    b"indoor pool outdoor pool business center connecting rooms restaurant How far from the airport or the city "
    b'center may the hotel be, in miles?","Within ","No preference"\\n\\nHere is your search:\\n- Dates:  nights)\\n'
    b"- Budget: up to  a night\\n- Room: any room\\n- Amenities: no particular amenities\\n- Distance: any distance "
    b"from the airport, any distance from the city center\\n\\nShall I search, or would you like to change something?"
    b"Hotels for , cheapest first:\\n\\n1.  Inn,  Lodge,  Suites,  Hotel,  in total\\n\\nGive me a hotel's number to "
    b'book it, or ask to compare hotels or change the search. Say \\"more\\" for further hotels.","Compare 1, 2 and 3 '
    b'on price","More hotels","Sort by distance to the city center","Compare on amenities","Compare on room types",'
    b'"Compare on distance","Back to the list","Change the search"],"asking":"list"Price by night:\\n\\n| Mon, Tue, '
    b"Wed, Thu, Fri, Sat, Sun, \\n| Total      | Would you like to book a hotel, compare hotels, or change the "
    b'search? To book, say \\"book\\" and its number."kind":"comparison"To book  in total, I need your name and email. '
    b'Please give them here. The confirmation will go to Shall I book , in the name of ? Reply YES to book.","Yes, '
    b"book it\"You're booked! Your confirmation code is . Please keep this code, as no email will be sent. I'm "
    b"emailing a confirmation to \\n- Address: \\n- Room: \\n- Name: \\n- Guests: \\n- Check-in: , from :00 PM\\n"
    b"- Check-out: , by :00 AM\\n- Total:  all taxes and fees. You pay at the hotel; You can cancel for free until "
    b", and change the stay until then too. Tell me here, or later with the code, or contact "
)

_BOOKING_FIELDS = (
    b'"code":"","reservation":{"confirmation":"","status":"confirmed","hotelId":"","rooms":1,"checkIn":"20","total":,'
    b'"currency":"","guest":{"name":"","format":1,"address":"","city":null,"prices":[],"charges":[],"guests":null,'
    b'"babies":0,"needs":[],"requests":[],"owner":null,"bookedAt":"20","cancelBy":"20:00:00Z","cancelledAt":null,'
    b'"changedAt":null,"erasedAt":null,"revision":0}},"confirm":{"offer":"shows_email":true},"end":{}'
    b'{"flow":"hotel","step":"explore","state":{"area_suits":true,"wishes":{"checkIn":null,"checkOut":null,'
    b'"nights":null,"city":null,"rooms":1,"budget":{"min":null,"max":null},"roomTypes":[],"amenities":[],'
    b'"anyAmenities":[],"hotelId":null,"maxDistanceMiles":{"airport":null,"cityCenter":null},"guests":null,"babies":0,'
    b'"roomsAsked":1,"totalBudget":null,"byLength":false},"answered":["budget","room","amenities","distances"],'
    b'"is_leading":true,"listing":{"offers":[{"roomType":"","prices":[],"total":,"number":1,"hotelId":"-hotel",'
    b'"hotelName":" Hotel","address":" Street, Avenue, Road, Lane, Drive, ","amenities":["freeWiFi","nonSmoking",'
    b'"freeBreakfast","freeParking","airportShuttle","fitnessCenter","indoorPool","outdoorPool","businessCenter",'
    b'"petFriendly","connectingRooms","evCharging","kitchen"],"distanceMiles":{"airport":,"cityCenter":},'
    b'"roomTypes":["one bed","two beds","suite"]},{"roomType":""]}],"currency":null,"byRoom":false,"soldOut":{},'
    b'"order":"price","pages":[[1,2,3,4,5,6,7,8,9,10]],"hasMore":true,"focus":null},"compared":[],"feature":"price"},'
    b'"stateVersion":1,"states":{"explore":{},"compare":{},"present":{}},"trail":["explore","present"],"revision":'
)

DICTIONARY = _BOOKING_WORDS + _BOOKING_FIELDS + _ANY_FLOW
