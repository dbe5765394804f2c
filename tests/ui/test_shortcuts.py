from collections import Counter

from PySide6.QtGui import QAction


def test_no_two_menu_items_share_a_key(table):
    actions = table().window.menuBar().findChildren(QAction)
    used = Counter(keys.toString() for action in actions for keys in action.shortcuts())
    assert used["Ctrl+Z"] == 1
    assert [keys for keys, count in used.items() if count > 1] == []
