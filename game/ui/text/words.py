"""Messages and numbers in the player's language."""

from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, TypeVar, cast

if TYPE_CHECKING:
    from gettext import GNUTranslations

Function = TypeVar("Function", bound=Callable[..., object])


class _Current:
    language = "en"
    catalogue: "GNUTranslations | None" = None


_cache_clearers: list[Callable[[], None]] = []


def use(lang: str, mo: bytes | None) -> None:
    """Speak `lang` from now on, with its compiled catalogue (English has none)."""
    _Current.language = lang
    _Current.catalogue = None
    if mo:
        from gettext import GNUTranslations  # An English start-up does without it.

        _Current.catalogue = GNUTranslations(BytesIO(mo))
    for clear in _cache_clearers:
        clear()


def language() -> str:
    """The code of the language in use."""
    return _Current.language


def cached_per_language(size: int) -> Callable[[Function], Function]:
    """Cache a function whose result is worded, until the language changes."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(size)(function)
        _cache_clearers.append(cached.cache_clear)
        return cast("Function", cached)

    return decorate


def _(message: str, /, **facts: object) -> str:
    """Translate a message, and fill its {placeholders} if `facts` are given."""
    text = _Current.catalogue.gettext(message) if _Current.catalogue else message
    return text.format(**facts) if facts else text


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has several meanings."""
    return _Current.catalogue.pgettext(context, message) if _Current.catalogue else message


def ngettext(one: str, many: str, n: int, /, **facts: object) -> str:
    """Translate a message about `n` things; `{n}` stands for the number."""
    english = one if n == 1 else many
    text = _Current.catalogue.ngettext(one, many, n) if _Current.catalogue else english
    return text.format(n=number(n), **facts)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name for it
    """Mark a message that is translated later, where it is shown."""
    return message


def decimal_mark() -> str:
    """What stands between whole points and their fraction."""
    return pgettext("decimal mark", ".")


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """A number as the language writes it."""
    value = round(value, decimals)
    whole, point, fraction = f"{abs(value):,.{decimals}f}".partition(".")
    if "," in whole:
        whole = whole.replace(",", pgettext("thousands separator", ","))
    sign = "\u2212" if value < 0 else "+" if signed and value else ""
    return sign + whole + (point and decimal_mark()) + fraction


def percent(share: float, decimals: int = 0) -> str:
    """A share of 1 as a percentage. What is neither certain nor impossible never reads so."""
    step = 10.0**-decimals
    value = share * 100
    if 1e-7 < value < step / 2:
        return "<" + percent(step / 100, decimals)
    if 1e-7 < 100 - value < step / 2:
        return ">" + percent(1 - step / 100, decimals)
    return _("{number}%", number=number(value, decimals))


def with_capital(text: str) -> str:
    """A phrase as the start of a sentence."""
    return text[:1].upper() + text[1:]
