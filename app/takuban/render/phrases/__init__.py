"""The English phrase for each fact's code. Campaigns store the codes, so none is ever renamed or removed."""

from importlib import import_module
from pkgutil import iter_modules

# Each module here has a `PHRASES` of its own.
BY_MODULE: dict[str, dict[str, str]] = {
    module.name: import_module(f"{__name__}.{module.name}").PHRASES for module in iter_modules(__path__)
}
PHRASES = {code: phrase for phrases in BY_MODULE.values() for code, phrase in phrases.items()}
