"""Phrases of NPCs, their traits and their templates."""

from takuban.common.messages import N_

PHRASES = {
    "undo.stamp": N_("arrival of {names}"),
    "undo.save_template": N_("new template {name}"),
    "undo.import_templates": N_("import of templates"),
    "npc.typical": N_("Typically"),
    "npc.armour": N_("Armour"),
    "npc.move": N_("Move", "stat block"),
    "npc.attacks": N_("Attacks", "stat block"),
    "npc.skills": N_("Skills"),
    "npc.traits": N_("Traits", "creature"),
    "npc.san_cost": N_("SAN cost", "creature"),
    "npc.not_human": N_("Not human"),
    "npc.attacks_per_round": N_("{count} attacks a round"),
    "npc.immune_to_impaling": N_("Cannot be impaled"),
    "npc.regenerates": N_("Regains {count} HP a round"),
    "npc.head_damage": N_("+{dice} to the head"),
    "npc.by.unarmed": N_("Unarmed"),
    "npc.by.melee": N_("Melee"),
    "npc.by.thrown": N_("Thrown"),
    "npc.by.firearm": N_("Firearm"),
    "npc.by.impaling": N_("Impaling weapons"),
    "npc.takes.half": N_("Half damage"),
    "npc.takes.minimum": N_("Minimum damage"),
    "npc.takes.none": N_("No damage", "creature"),
}
