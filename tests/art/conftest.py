from collections import defaultdict

import pytest

from game.site.rules_page import render_rules
from game.site.templating import Templates


@pytest.fixture(scope="package")
def rules_page():
    return render_rules(Templates(defaultdict(str)))
