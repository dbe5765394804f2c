"""What the fields of the games' sheets are called when two sheets are compared."""

from takuban.common.messages import N_
from takuban.exchange.card import PROFILE
from takuban.rules.coc6.life import BACKGROUND_TOPICS
from takuban.rules.pool.names import CONCEPT, KIND_NAMES, OTHER_TARGETS
from takuban.rules.pool.settings import GROUPS

# No part of the game, or shown by a gauge or a row of its own.
UNSHOWN = frozenset(("revision", "name", "role", "shelf", "order", "colour", "attributes", "willpower_spent"))

FIELDS = {
    "portrait": N_("Portrait"),
    "notes": N_("Notes"),
    "pinned_rolls": N_("Pinned rolls"),
    "conditions": N_("Conditions"),
    "waivers": N_("Waived"),
    "characteristic_changes": N_("Characteristics"),
    "overrides": N_("Derived values"),
    "damage_bonus": N_("Damage bonus"),
    "health": N_("Wounds"),
    "sanity": N_("State of mind"),
    "occupation": N_("Occupation"),
    "occupation_skills": N_("Occupation skills"),
    "traits": N_("Traits"),
    "beginner": N_("Beginner's first character"),
    "table_only": N_("Plays only at this table"),
    "secret_criminal": N_("Secretly a criminal"),
    "age": N_("Age"),
    "profile": N_("Profile"),
    "wealth": N_("Wealth"),
    "money": N_("Money"),
    "weapons": N_("Weapons"),
    "belongings": N_("Belongings"),
    "magic": N_("Spells and tomes"),
    "background": N_("Background"),
    "history": N_("History", "of a character"),
    "growth": N_("Growth"),
    "creation_rolls": N_("Creation rolls"),
    "concept": N_("Profile"),
    "secrets": N_("ST only"),
    "categories": N_("Category"),
    "specialties": N_("Specialties", "of a pool"),
    "feats": N_("Feats"),
    "languages": N_("Languages"),
    "founding": N_("Making a character"),
    "motives": N_("Character traits"),
    "stated": N_("Derived values"),
    "modifiers": N_("Modifiers", "on a sheet"),
    "energies": N_("Energy pools"),
    "powers": N_("Powers"),
    "items": N_("Equipment"),
    "ledger": N_("Ledger"),
}

# The fields inside those. One with no label speaks for itself.
PARTS = {
    **dict.fromkeys(("text", "notes", "detail", "facts", "date", "symptom", "left", "amount", "total"), ""),
    **dict.fromkeys(("skill", "cause", "target", "attack", "score"), ""),
    "occupation": N_("Occupation", "skill points"),
    "interest": N_("Interest", "skill points"),
    "growth": N_("Growth", "skill points"),
    "other": N_("Other", "skill points"),
    "base": N_("Base"),
    "reason": N_("Reason", "skill"),
    "professional": N_("Professional"),
    "occupation_points": N_("Occupation points"),
    "interest_points": N_("Interest points"),
    "undone": N_("Undone"),
    "secret": N_("KP only"),
    "count": N_("Quantity"),
    "price": N_("Price"),
    "cash": N_("Cash"),
    "savings": N_("Savings"),
    "debt": N_("Debt"),
    "income": N_("Yearly income"),
    "damage": N_("Damage"),
    "chance": N_("Chance"),
    "range": N_("Range"),
    "shots": N_("Shots"),
    "loaded": N_("Ammo"),
    "impales": N_("Impales"),
    "durability": N_("Durability"),
    "malfunction": N_("Malfunction"),
    "jammed": N_("Jammed"),
    "broken": N_("Broken"),
    "mp": "MP",
    "san": "SAN",
    "mythos": N_("Mythos"),
    "read": N_("Already read"),
    "untreated_wounds": N_("Untreated wounds"),
    "dead": N_("Dead"),
    "bout": N_("Temporary insanity"),
    "illnesses": N_("Indefinite insanity"),
    "marks": "★",
    "scenarios_finished": N_("Scenarios finished"),
    "level": N_("Level"),
    "add": "",
    "percent": "%",
    "maximum": N_("Maximum"),
    "spent": N_("Spent"),
    "cost": N_("Cost"),
    "xp": "XP",
    "points": N_("Reward points"),
    "plots": N_("Side plots"),
}

# What an illness is called once it is no longer an insanity, by its stage.
STAGES = dict.fromkeys(("after_effect", "carried"), N_("After-effect"))

# The ids that stand for no name on the sheet and no row of the ruleset.
WORDS = {
    **BACKGROUND_TOPICS,
    **GROUPS,
    "virtue": N_("Virtue"),
    "vice": N_("Vice"),
    "points.occupation": N_("Occupation points"),
    "points.interest": N_("Interest points"),
    "max_hp": N_("Maximum HP"),
    "max_mp": N_("Maximum MP"),
    "starting_san": N_("Starting SAN"),
    "wealth": N_("Wealth"),
    "age": N_("Age"),
    "growth": N_("Growth"),
}
NAMES = {key: name for names in (CONCEPT, PROFILE, KIND_NAMES, OTHER_TARGETS) for key, name in names.items()}
