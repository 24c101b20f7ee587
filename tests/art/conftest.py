from collections import defaultdict

import pytest

from game.site.pages import rules_page as rendered_rules
from game.site.templating import Templates


@pytest.fixture(scope="package")
def rules_page():
    return str(rendered_rules(Templates(defaultdict(str))))
