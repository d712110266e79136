"""What a guest types, where no site gives their name and email."""

DETAILS = "Ann Lee, ann@example.com"


def booking_of(number):
    return [str(number), DETAILS, "yes"]
