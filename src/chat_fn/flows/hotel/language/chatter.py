"""Words that ask nothing of a booking: greetings, thanks, pauses, goodbyes and the story of the trip."""

from chat_fn.flows.hotel.language.phrasing import Phrasing, has_only, standard
from chat_fn.flows.hotel.meaning import Say, Scene
from chat_fn.grammar import consent, repair

_PHRASING = Phrasing(
    HELLO=r"hi+, hell?o+, hey+, hiya, howdy, heya, yo, hola, greetings, good (?:morning|afternoon|evening|day), "
    r"^(?:morning|evening|afternoon), how are you(?: doing| today)?, how is it going, any(?:one|body) there, "
    r"are you (?:still )?there, dear \w+(?: or madam)?, 👋, GOOD_WISH",
    DAY="(?:mon|tues|wednes|thurs|fri|satur|sun)?day, weekend, week, morning, evening",
    FINE="(?:a )?(?:good|great|nice|lovely|wonderful|happy|fine|ok|okay|well)",
    GOOD_WISH=r"(?<!am )(?<!are )(?<!be )happy (?:DAY|new year|holidays)(?: to you)?, "
    r"hope your DAY(?: (?:is|was|has been|s))?(?: going| went| treating you)?(?: FINE)?(?: so far)?, "
    r"(?:hope you (?:had|are having)|have(?= a \w+ \w{3,6}day)) FINE DAY, how (?:is|was) your DAY(?: going)?, "
    r"(?:hope you (?:are )?|^)enjoy(?:ed|ing)? (?:your|the) DAY",
    INTERJECTION="whoa+h?, woah, welp, yikes, oof, ouch, gosh, geez, jeez, sheesh, whew, dang, darn, huh, argh, eek",
    THANKS="(?:many )?thanks?(?: you)?(?: (?:a lot|a bunch|a million|(?:so|very) much|again|kindly|"
    "anyway))?(?: for (?:all )?(?:your|the|that) ?(?:help|time|info|information|assistance|patience)?|"
    " for (?:helping|checking))?, cheers, ta, (?:much )?appreciated?, "
    r"you (?:have been|are|were) (?:\w+ )?(?:helpful|great|kind|a star|the best|a lifesaver|a gem|a big help), "
    r"(?:you (?:are |have )?(?:making|made|make) (?:this|it)|(?:this|that|it) (?:is|was)) (?:\w+ )?"
    "(?:easy|simple|quick|fast|painless|helpful)",
    PRAISE="(?:(?:looks?|sounds?|seems) )?(?:good|great|nice|lovely|perfect|awesome|cool|brilliant|excellent|"
    "wonderful|fantastic|amazing|interesting|helpful)(?: to know)?, i see, got it, gotcha, understood, noted, "
    "makes sense, fair enough, no (?:problem|worries), oh right, wow, phew, yay, sweet, rad, neat",
    PAUSE="wait(?: up)?, (?:hold|hang) (?:on|up|tight), (?:got |was )?distracted, (?:was )?on (?:another|a) call, "
    "(?:give me |just )?(?:a|one|1|two|a few) (?:sec|second|moment|mo|"
    "min|minute|tick)s?, (?:let me|lemme|let us|(?:i|we) (?:will|need to|have to|want to|must|should|"
    "will have to)) (?:just )?(?:think(?: about it| it over)?|see$|look$|have a (?:think|look)|sleep on it|"
    "get back to you|come back later|(?:double )?check(?: (?:my|our|the) (?:calendar|diary|schedule|dates)|$| first)|"
    r"(?:ask|(?:check|talk|speak|discuss(?: it)?) (?:with|to)) (?:my|the) \w+)(?: first)?, "
    "(?:still )?(?:thinking|deciding), bear with me, brb, be right back, hm+, um+, erm, INTERJECTION, ERRAND",
    CHORE="grab, fetch, text, ask, check, consult",
    ERRAND=r"(?:(?:let me|lemme|gotta) CHORE|(?:CHORE)b?ing)(?: with)? "
    r"(?:my|our|(?<=with )the) (?!booking|reservation|dates|search)\w+(?: real quick)?, "
    r"(?:my |the )?phone (?:is )?ringing, "
    r"(?:someone|somebody) (?:is )?at the door, (?:getting|finding) my (?:coffee|glasses|wallet|calendar|phone)",
    LATER=r"(?:on |by |in the )?(?:tomorrow|later|morning|[a-z]{3,6}day|next week)",
    DECIDING=r"(?:book|reserve|confirm|decide|do it|let you know|get back to you)(?: it| this| that| \d\d?| the room)?",
    PUTTING_OFF=r"(?:(?:will|let me|might) (?:probably |just )?DECIDING LATER|(?:^|and |then )DECIDING tomorrow)"
    r"(?: morning| evening| then| maybe)?(?= \W|$)",
    # After asking for time, what the guest is busy with is no wish.
    FOR_TIME=r"(?:hold|hang) (?:on|up), please wait, wait please, (?:a|one|1|two|a few) (?:sec|second|moment|mo|min|"
    r"minute|tick|jiffy)s?, \d\d? min(?:ute)?s?$, ^(?:sec|moment), bear with (?:me|us), brb, afk, bbl, "
    r"(?:be )?right back, back in (?:a \w+|\w+$), stand ?by, hold (?:please|that thought|the line), please hold, "
    "do not go (?:anywhere|away), stay there, (?:let me|lemme) (?:just )?ATTENDING",
    EXCUSE="sorry, apologies, pardon, excuse me, forgive me, oops, ugh, wait",
    ATTENDING="CHORE, find, get, read, look, talk, call, think, consider, run, answer, decide, see, show, put, let",
    BUSY=r"(?:am|is|are|just|someones|^) ?\w{2,}ing, (?:let me|lemme|i|to|gotta|must) (?:just )?ATTENDING, "
    r"door ?(?:bell)?, typing, just (?:\w+ed|went|woke|rang|got|came), slow, delay, distracted, on the (?:phone|bus), "
    "new to this, (?:computers?|technology), fat fingers, will ask",
    # "My wife is diabetic" tells something, and "my wife is calling" does not.
    STATING=r"(?:is|are|am|has|have) (?!(?:PASSING)\b)\w+",
    PASSING=r"\w+ing, at, on, just, here, back, up, awake, to, (?:a )?slow, new, sorry, my, the, a call, a sec",
    WISHING=r"hotels?, rooms?, book\w*, want\w*, need(?! to), must(?! ATTENDING), "
    "like, prefer, also, too, not, no, instead, wrong, "
    r"chang\w+, coming, joining, bringing, staying, arriving, leaving, travell?ing, paying, using, "
    r"names?, e ?mail, address, dates?, nights?, price, total, pay, cancel\w*, STATING, "
    r"thinking (?:of|about), looking for, hoping, wondering, with (?:a|an), if, \?",
    FEELING=r"excited|exciting, thrilled, surprised, delighted, psyched, stoked, pumped, so happy, can not wait, "
    r"(?:will|going to) love (?:it|this), (?:lots of|so many) (?:choices|options), (?:tough|hard) (?:call|choice), "
    r"looking forward to (?:it|(?:this|the|our|my)(?: trip| stay| visit)?), "
    "decisions, sorry for my english, (?:cheaper|better) than (?:i|we) (?:expected|thought), i am back",
    UNSURE=r"not (?:\w+ )?(?:sure|certain|decided), (?:do )?not (?:really )?know, dunno, idk, unsure, undecided, "
    r"no (?:idea|clue), can not decide, hard to say, ^(?:maybe|perhaps)$",
    GOODBYE=r"(?:good ?)?bye+(?: for now)?, see (?:you|ya)(?: later| soon| then)?, farewell, good ?night, cya, ttyl, "
    r"have a (?:nice|good|great|lovely) (?:day|evening|night|one|weekend), take care, cheerio, ciao, ^(?:quit|exit)$, "
    r"end (?:the |this )?(?:chat|conversation), (?:gotta|got to|have to) (?:go|run), "
    r"will (?:look|book|try|go) (?:elsewhere|somewhere else), (?:i|we) (?:have )?found somewhere else",
    DONE=r"that (?:is|will be) (?:all|it|everything)(?: i need(?:ed)?)?(?: for (?:now|today))?, nothing else, no",
    # "Let me talk to someone first" asks for time, and "let me talk to a person" for our staff.
    CONSULTING=r"let me(?! \w+ (?:to|with) (?:a|an|your) (?:\w+ )?(?:human|person|agent|manager|representative))",
    PERSON=r"(?:talk|speak|chat|connect|transfer|put me through) ~ (?:human|person|agent|someone|somebody|manager|"
    r"representative|staff|reception\w*|front desk), (?:real|live|actual) (?:person|human|agent)",
    RELATIVE=r"(?:(?:my|our|a|some|the|an) )?(?:(?:old|best|little) )?(?:family|friend|relative|parent|sister|brother|"
    r"son|daughter|mother|father|mom|mum|dad|cousin|niece|nephew|aunt|uncle|grand\w+|in law|client|colleague|folk)s?",
    EVENT="wedding, conference, convention, concert, graduation, funeral, reunion, meetings?, interview, festival, "
    "marathon, game, match, tournament, trade show, event, business, (?:for|on) work, work trip, vacation, "
    "holidays?, getaway, (?:spring|city|short|little) break, sightseeing, leisure, pleasure, (?:road )?trip, visit",
    STORY=r"(?:visit|visiting|see|seeing) RELATIVE(?: and RELATIVE)?, meeting (?:\w+ )?RELATIVE(?: for \w+)?, "
    r"RELATIVE (?:EVENT|(?:is|are) (?:getting married|graduating)|lives? (?:there|here|nearby)), EVENT, "
    r"first (?:time|visit), never been(?: \w+)?(?: before)?, (?:in|to|into) (?:town|the city|the area), "
    r"looking forward(?: to)?, can not wait, (?:quick|a|silly|dumb) q(?:uestion)?, "
    "(?:almost|nearly) forgot, "
    r"by the way, if (?:at all )?possible, in advance, "
    r"sorry to (?:bother|trouble) you, if you do not mind, hope you are well, (?:kind|best) regards, excuse me, "
    r"my (?:bad|mistake), one (?:more )?thing, before i (?:confirm|book), (?:a )?change of plans?, "
    r"(?:i )?(?:made (?:a )?mistake|mixed up the dates), hook (?:me|us) up, if that (?:helps|is ok|works), long story, "
    r"(?:that is|is) (?:our|my|the) destination, where (?:i am|we are) (?:headed|heading|going), "
    r"first trip(?: in years)?, curious, out of curiosity, "
    r"just in case, if something comes up, never used (?:one of these|this)",
)

# Words that may stand beside a greeting or a pause.
_SMALL_WORDS = (
    "a actually ah all alright am and are but for i is it just mate me much now oh ok please quite really right so "
    "sorry still that then there this very we well yet you"
)
_FEELERS = f"{_SMALL_WORDS} about be both going he kids my our she super the they to will wife husband omg"
# Words that say nothing on their own. One that could change a wish, such as "not" or "instead", is not here.
_EMPTY_WORDS = (
    "able about also an anyway apologies as assist assistance at attend attending basically be because been being btw "
    "can come coming could do doing er excited few find finding fly flying from get getting go going got guess had "
    "haha has have having heading help helping here honestly hope hopefully hoping ideally if in interested kindly let "
    "guys like little lol look looking love madam maybe might my need needed needing needs of on oops our out over "
    "perhaps plan planned planning possible possibly prefer preferably probably regards require short should sincerely "
    "sir some something soon stay staying the think thinking though to town travel traveling travelling try trying uh "
    "treat up upcoming us visiting wait want wanted was were will wish with wonder wondering would your"
)


def read_chatter(text: str) -> Say | None:
    """What a message or a clause says, when it is only about the conversation itself."""
    if asked := repair(text):
        return Say(asked)
    said = standard(text)
    if _PHRASING.find("PERSON", said) and not _PHRASING.find("not, no need, CONSULTING, i will", said):
        return Say("person")
    if _PHRASING.find("FEELING", said) and has_only(_PHRASING.without("FEELING, THANKS, PRAISE, hm+", said), _FEELERS):
        return Say("thanks")
    is_leaving = _PHRASING.find("GOODBYE", said)
    rest = _PHRASING.without("DONE, will", _PHRASING.without("GOODBYE", said)) if is_leaving else said
    if not has_only(_PHRASING.without("UNSURE, PAUSE, THANKS, HELLO, PRAISE", rest), _SMALL_WORDS):
        return None
    if is_leaving:
        return Say("goodbye")
    if _PHRASING.find("UNSURE", said):
        return Say("unsure")
    if _PHRASING.find("PAUSE", said):
        return Say("pause")
    if _PHRASING.find("THANKS", said):
        return Say("thanks")
    if _PHRASING.find("HELLO", said):
        return Say("hello")
    is_acknowledgement = _PHRASING.find("PRAISE", said) and consent(text) is None  # "sounds good" is a yes
    return Say("thanks") if is_acknowledgement else None


def is_busy(text: str) -> bool:
    """Whether a whole message only asks for time or excuses a delay: "hang on, the phone is ringing"."""
    said = standard(text)
    says = _PHRASING.about(said)
    is_interrupted = says("FOR_TIME") or (says("EXCUSE") and says("BUSY"))
    return is_interrupted and not _PHRASING.find("WISHING", _PHRASING.without("FOR_TIME, EXCUSE if", said))


def is_putting_off(text: str, scene: Scene) -> bool:
    """Once there is a list, the day in "I'll book it tomorrow" is no check-in."""
    return bool(scene.hotels) and _PHRASING.find("PUTTING_OFF", standard(text))


def is_idle(text: str) -> bool:
    """Whether left-over words have no substance for a booking. They vanish, so an unknown word is never idle."""
    rest = _PHRASING.without("STORY, FEELING, THANKS, HELLO, PRAISE, INTERJECTION, hm+, um+", standard(text))
    return has_only(rest, f"{_SMALL_WORDS} {_EMPTY_WORDS}")
