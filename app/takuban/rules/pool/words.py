"""What this game says in place of the texts that all games share. A scenario is a film."""

from takuban.common.messages import N_

OWN_WORDS = {
    "&Scenario": N_("Fil&m"),
    "Scenario": N_("Film"),
    "Scenario {number}": N_("Film {number}"),
    "Scenario {number}, begun on {date}": N_("Film {number}, begun on {date}"),
    "Scenario title": N_("Film title"),
    "Scenario: {title}": N_("Film: {title}"),
    "Scenario begun: {title}": N_("Film begun: {title}"),
    "Scenario ended: {title}": N_("Film ended: {title}"),
    "Begin a scenario": N_("Begin a film"),
    "Begin the scenario": N_("Begin the film"),
    "End the scenario": N_("End the film"),
    "Past scenarios": N_("Past films"),
    "Next scenario: give it a title and tick who plays": N_("Next film: give it a title and tick who plays"),
    "No scenario has ended yet": N_("No film has ended yet"),
    "Each one that you end is listed here.": N_("Each film that you end is listed here."),
    "beginning of the scenario": N_("beginning of the film"),
    "change to the scenario": N_("change to the film"),
    "end of the scenario": N_("end of the film"),
    "Keep your scenario and handouts here. A dice command in a note rolls with a click.": N_(
        "Keep the film's plot and handouts here. A dice command in a note rolls with a click."
    ),
    N_("Check", "noun"): N_("Check", "a roll"),
    N_("Checks", "how many"): N_("Against a DC"),
    "2D6+3, or a name on the sheet": N_("Dexterity+Athletics, or .ww7"),
    "Type a command, such as 2D6+3.": N_("Type a command, such as Dexterity+Athletics or .ww7."),
    "Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.": N_(
        "Rolls appear here. Pick an attribute and a skill on a sheet, or type a pool such as .ww7 below."
    ),
}
