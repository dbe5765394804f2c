import runpy
from pathlib import Path

keys_in = runpy.run_path(str(Path(__file__).parents[1] / "i18n" / "catalogues.py"))["keys_in"]

CLASSES = """
class Slip(Refusal): ...
class Fixed(Slip):
    def __init__(self):
        super().__init__("Always this.")
class Panel(Frame):
    def __init__(self):
        super().__init__("an_id")
"""


def test_the_text_of_every_kind_of_refusal_is_up_for_translation():
    uses = 'Slip("One."); Fixed(); tr("Two."); Panel("no text")'
    assert set(keys_in([uses, CLASSES])) == {"One.", "Two.", "Always this."}
