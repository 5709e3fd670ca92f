"""How prose writes a whole number: "two hundred and forty", "12 thousand", "1.4k"."""

_SMALL = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_GROUPS = {1_000_000: "million", 1_000: "thousand", 100: "hundred"}
_LARGEST = 1e9


def spellings(amount: float) -> list[str]:
    if not amount.is_integer() or not 0 < amount < _LARGEST:
        return []
    in_words = dict.fromkeys(_in_words(int(amount), joint) for joint in ("and", ""))
    return [*in_words, f"{amount / 1000:g}k", f"{amount / 1000:g} thousand"]


def _in_words(number: int, joint: str) -> str:
    for size, name in _GROUPS.items():
        if number >= size:
            count, rest = divmod(number, size)
            link = joint if 0 < rest < min(_GROUPS) else ""
            return f"{_in_words(count, joint)} {name} {link} {_in_words(rest, joint)}"
    return (
        _SMALL[number] if number < len(_SMALL) else f"{_TENS[number // 10]} {_SMALL[number % 10]}"
    )
