from game.features.embedding import snippets

HOME = "https://example.org/p/index.html"


def test_snippets_carry_the_present_rules(storage):
    parameters = snippets.parameters_for(storage.visit("?deal=617&rules=endless&overlap=on"), [])
    element = snippets.element_snippet(HOME, parameters)
    assert 'src="https://example.org/p/embed.js"' in element
    assert '<pyramid-solitaire rules="endless" overlap="on">' in element
    assert f'src="{HOME}?rules=endless&amp;overlap=on"' in snippets.frame_snippet(HOME, parameters)


def test_they_carry_the_level_and_aids_and_the_look_only_if_asked(storage):
    owner = storage.visit("?rules=open&level=hard&theme=dark&options=outlines=off")
    usual = {"rules": "open", "level": "hard", "options": "outlines=off", "aids": "set"}
    assert snippets.parameters_for(owner, []) == usual
    ticked = [("own-options", ""), ("hide", "journey")]
    asked = {"options": "outlines=off theme=dark", "hide": "journey"}
    assert snippets.parameters_for(owner, ticked) == usual | asked


def test_they_carry_the_stage_in_place_of_its_deal(storage):
    assert snippets.parameters_for(storage.visit("?stage=3"), [("deal", "")]) == {"stage": "3"}
