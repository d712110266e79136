"""The questions that unanswered.py records, as an operator needs them to write answers.json."""

from collections import Counter, defaultdict
from datetime import datetime
from functools import cache

from pydantic import Field

from chat_fn.engine import Host
from chat_fn.flows.hotel.faq import Faq
from chat_fn.flows.hotel.staff.daybook import Daybook
from chat_fn.flows.hotel.staff.unanswered import ASKERS, BOOK, Question
from shared.wire import Wire

MOST_WORDINGS = 5
MOST_HOTELS = 10


class Group(Wire):
    """Questions with the same telling words, so that one entry in answers.json would answer them all."""

    wordings: list[str] = Field(description="The most common first.")
    times: int
    hotel_ids: list[str]
    last_asked_at: datetime
    is_answered: bool = Field(description="answers.json has gained an answer since.")


async def grouped(host: Host, faq: Faq) -> list[Group]:
    days = await Daybook(BOOK, host).all_entries()
    meaning = cache(lambda words: frozenset(faq.telling(words)) or words.casefold())
    alike = defaultdict(list)
    for question in (Question.model_validate(entry) for entries in days.values() for entry in entries.values()):
        alike[meaning(question.words)].append(question)
    groups = [_group(questions, faq) for questions in alike.values()]
    return sorted(groups, key=lambda group: (not group.is_answered, group.times, group.last_asked_at), reverse=True)


async def erase(host: Host, email_heading: str) -> int:
    askers = Daybook(ASKERS, host)
    days = (await askers.all_entries()).values()
    tokens = {token for entries in days for token, entry in entries.items() if entry["asker"] == email_heading}
    count = await Daybook(BOOK, host).remove(lambda entry: entry["asker"] in (email_heading, *tokens))
    await askers.remove(lambda entry: entry["asker"] == email_heading)
    return count


def _group(questions: list[Question], faq: Faq) -> Group:
    wordings = [words for words, _ in Counter(question.words for question in questions).most_common(MOST_WORDINGS)]
    hotel_ids = {question.hotel_id for question in questions}
    return Group(
        wordings=wordings,
        times=len(questions),
        hotel_ids=sorted(filter(None, hotel_ids))[:MOST_HOTELS],
        last_asked_at=max(question.asked_at for question in questions),
        is_answered=all(faq.find(wordings[0], hotel_id) for hotel_id in hotel_ids),
    )
