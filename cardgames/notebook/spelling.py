"""From the many ways in which learners write arithmetic to one: what arithmetic.py reads, and =."""

import re
from unicodedata import category, decimal, normalize

from cardgames.notebook.arithmetic import UNREADABLE

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_SIGNS = str.maketrans(
    dict.fromkeys("\N{FRACTION SLASH}\N{DIVISION SLASH}\\", "/")
    | dict.fromkeys("−–—\N{HYPHEN}", "-")
    | dict.fromkeys("×✕✖⋅∙\N{ASTERISK OPERATOR}", "*")
    | dict.fromkeys("\ufeff\u200b\ufe0f", "")
    | {
        "[": "(",
        "{": "(",
        "]": ")",
        "}": ")",
        "’": "'",
        "÷": " / ",
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{ARABIC PERCENT SIGN}": "%",
        "\N{MODIFIER LETTER CIRCUMFLEX ACCENT}": "^",
    }
)

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = (
    {word: number for number, word in enumerate(_SMALL.split())}
    | {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
    | {"none": 0, "twice": 2}
)
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

ROUGHLY = r"\b(about|around|roughly|approx(imately)?|nearly|almost|ish|or so)\b|[~≈]"
# Words that leave a number as it is. Any other, such as "not" or "than", might not, so it is asked about.
_IDLE = (
    "i think guess maybe it it's its that's there is are was will would be the a an my answer exactly just "
    "only still also on average expected value share gap chances? probability you he she they keep have has "
    "get takes? fits? left more extra other all every each per total as many percentage worth "
    "cards? pairs? draws? games? points? pts turns? goes ways? ranks? players? loss(es)? wins? hands? deals? "
    "outcomes? tries time"
)
# So does a thing that the question names, in the plural or after "the", unless it is one of these.
_WEIGHTY = (
    r"minus|times|odds|equals|makes|least|most|less|fewer|unless|opposite|other|rest|double|square|cube|root|"
    r"power|dozen|hundred|thousand|[mb]illion|half|halve|third|quarter|fourth|fifth|sixth|seventh|eighth|"
    r"ninth|tenth|per|plus|over|negative|complement"
)
# These come first, since they hold commas and letters that mean something else elsewhere.
_NOTATION = [
    (r"^(p|e|var|sd) ?\(.*?\) ?(?=[=≈])", ""),  # P(pair) =
    (r"(?<![a-z])(?:c|ncr|comb) ?\( ?([0-9]+) ?[,;] ?([0-9]+) ?\)", r"(\1C\2)"),
    (r"(?<=[0-9]) ?(c|ncr|choose) ?(?=[0-9])", "C"),
    (r"(?<![a-z])(sqrt|(square )?root( of)?)(?![a-z]) ?", "√"),
    (r"(?<=[0-9]) ?factorial\b", "!"),
    (r"(?<=!) ?(?=[0-9]+!)", "*"),  # 3!5!
    (r"([0-9]*[.,]?[0-9]+)e\+?(-?[0-9]+)", r"(\1*10^\2)"),
    (r"(?<![0-9.,^])0·(?=[0-9])", "0."),  # Nobody multiplies by 0.
    (r"(?<![0-9])·|·(?![0-9])", "*"),  # Between two digits it may be either.
    (r"(^|[=≈]) ?(±|\+ ?/? ?-|plus or minus|give or take)", r"\1"),  # A margin is the number after it.
]
_REWRITES = [
    (r"^[a-zμ\N{GREEK SMALL LETTER SIGMA}' -]+(?=[=≈:]):?", ""),  # Answer:
    (r"(?<=[0-9])(?=[a-z])|(?<=[a-z])(?=[0-9])", " "),
    (r"(/[0-9]+) (st|nd|rd|th)s?\b", r"\1"),
    (r" ?\.{2,}", "..."),
    (r" ?\b(recurring|repeating|repeated)\b", " r"),
    (r"\bper ?cent\b", "%"),
    (r"\bper(?= [0-9])", "in"),
    (r"(?<=[0-9%)]) ?≈|=>|->|→|[,;] |\b(or|so|equals|which is|makes)\b(?=.*[0-9])", "="),
    (rf"{ROUGHLY}|\bof the time\b|\bin (all|total)\b|\b({'|'.join(_IDLE.split())})\b", " "),
    (r"\s+", " "),
    (r"\( ?\)|\bof (them )?(?=$|=)", ""),
    (r"\*\*|\bto power( of)?\b", "^"),
    (r"\bsquared\b", "^2"),
    (r"\bcubed\b", "^3"),
    (r"\b(x|times|multiplied by)\b", "*"),
    (r"\bplus\b", "+"),
    (r"\b(minus|take away)\b", "-"),
    (r"\b(over|divided by)\b", " / "),
    (r"\s+", " "),
    (r"^ ?\*(?= ?[0-9.,]+ ?$)|\* ?(?=$|=|out |in )", ""),  # 4 times as many
    (r"(?<=[^-+*/^=() ]) \(([^()]+)\) ?$", r" ≡ \1"),  # 2/5 (40%)
]


def spelled_plainly(text: str, thousands: bool) -> str:
    """Left for the reader are "in", "of" and "out of", "..." and "r" for recurring, and ≡ before an aside."""
    plain = _in_plain_signs(text)
    for pattern, replacement in _NOTATION:
        plain = re.sub(pattern, replacement, plain)
    if re.fullmatch(r"[0-9]+( [.,] ?|[.,] )[0-9]+ ?%?", plain):
        raise ValueError("Is that one number, or two? Type one number, with no space in it.")
    plain = _in_digits(_ungrouped(plain, thousands))
    if re.search(r"[0-9] ?(:|to) ?[0-9]", plain):
        raise ValueError(
            "That could mean odds, or a range. Write one number: 2 out of 5 is 2/5, for example."
        )
    if re.search(r"(?<![0-9.,])50%? ?[-/ ] ?50(?![0-9.,%])", plain):
        raise ValueError("Do you mean an even chance? If so, write it as a fraction or with a % sign.")
    plain = re.sub(r"(?<!\.)\.$|\?+$|(?<![0-9])!+$", "", plain)
    for pattern, replacement in _REWRITES:
        plain = re.sub(pattern, replacement, plain)
    return plain.replace(",", ".")


def without_things(text: str, question: str) -> str:
    """So that “12 patients” is 12, where the question tells of patients."""
    named = re.findall(r"\bthe ([a-z]{4,})|\b([a-z]{3,}s)\b", question.lower())
    words = {"".join(word) for word in named}
    stems = {re.sub("e?s$", "", word) for word in words if not re.match(_WEIGHTY, word)}
    stems -= {*_NUMBERS, *(word.rstrip("e") for word in _NUMBERS)}
    if things := "|".join(stem for stem in stems if len(stem) > 2):
        return re.sub(rf"(?i)(?<![a-z'’])(?:{things})e?s?(?![a-z'’])", "outcome", text)
    return text


def _in_plain_signs(text: str) -> str:
    """Unicode's own rules would make 24 of 2⁴, and 11/2 of 1½."""
    text = re.sub(f"[{_RAISED}{_LOWERED}0-9]+ ?[Cc] ?[{_LOWERED}]+", _normal, text)  # ⁸C₃
    text = re.sub(f"(?<=[/^])[¼-¾⅐-⅞]|[¼-¾⅐-⅞](?= ?[{_RAISED}^])", r"(\g<0>)", text)
    text = re.sub(f"[{_RAISED}]+(?=\N{FRACTION SLASH}|/[{_LOWERED}])|[¼-¾⅐-⅞]", r" \g<0>", text)
    text = re.sub(f" [{_RAISED}]+[/\N{FRACTION SLASH}][{_LOWERED}0-9]+| [¼-¾⅐-⅞]", _normal, text)
    text = re.sub(f"(?<=[{_RAISED}])(?=[(Cc])", "*", text)
    text = re.sub(f"⁻?[{_RAISED}]+", lambda raised: f"^{_normal(raised)} ", text)
    text = re.sub(r"\d", lambda digit: str(decimal(digit[0])), text)  # of any script
    if "No" in map(category, text):
        raise ValueError(UNREADABLE)
    return " ".join(normalize("NFKC", text).translate(_SIGNS).lower().split())


def _normal(found: re.Match[str]) -> str:
    return normalize("NFKC", found[0])


def _ungrouped(text: str, thousands: bool) -> str:
    """The comma of 1,200 groups thousands in a large count or a fraction, and is asked about elsewhere."""
    commas = thousands or re.search(r"/|\b(in|of|over|by)\b|,[0-9]{3},[0-9]{3}", text)
    unclear = re.search(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9]|\.| ?%)", text)
    if unclear and not commas:
        before, after = unclear.groups()
        raise ValueError(
            f"Is {unclear[0]} meant as {before}{after} or as {before}.{after}? Type it that way."
        )
    points = re.search(r"\.[0-9]{3}\.[0-9]{3}", text)
    marks = " '" + ("," if commas else "") + ("." if points else "")
    groups = rf"(?<![0-9.,^])[1-9][0-9]{{0,2}}(?:[{marks}][0-9]{{3}})+(?![0-9]|\.\.| ?%)"
    return re.sub(groups, lambda number: re.sub(r"\D", "", number[0]), text)


def _in_digits(text: str) -> str:
    """Twenty-four is 24, and two thirds is 2/3."""
    tens, units = "|".join(_TENS.split()), "|".join(_SMALL.split()[1:10])
    text = re.sub(rf"\b({tens})[- ]({units})\b", lambda n: str(_NUMBERS[n[1]] + _NUMBERS[n[2]]), text)
    text = re.sub(r"[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    parts = rf"\b(?:([0-9]+)[- ])?({'|'.join(_PARTS)})s?\b"
    return re.sub(parts, lambda part: f"{part[1] or 1}/{_PARTS[part[2]]}", text)
