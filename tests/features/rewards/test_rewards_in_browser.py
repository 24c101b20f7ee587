"""What a move and a win set off: on the table, in the speaker and in the hand."""

import pytest
from playwright.sync_api import expect

from game.features.rewards.sounds import SOUNDS
from game.rules import CLASSIC, Position
from tests.browser.game.legibility import resize
from tests.browser.player import PHONE
from tests.play.visits import saved_after, solution

DEAL = "?deal=617&rules=classic"
START = Position.deal(617, CLASSIC)
SIZES = [(320, 568), (390, 664), (568, 320), (844, 390), (700, 700), (1440, 900)]

SPIES = """
window.seen = {sounds: [], vibrations: []};
navigator.vibrate = pattern => seen.vibrations.push([...pattern]);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context instanceof AudioContext) {
        document.body.dataset.sounds = seen.sounds.push(this.buffer.duration);
    }
    start.apply(this, times);
};
"""
NOTE_CHANGES = """() => {
    window.changed = [];
    const note = change => changed.push(`${change.target.id} ${change.attributeName}`);
    new MutationObserver(all => all.forEach(note)).observe(game, {attributes: true, subtree: true});
}"""
# What the first frame with the win in it has, beside the win.
WATCH_THE_WINNING_FRAME = """() => new MutationObserver((_, observer) => {
    if (game.dataset.state !== "won") return;
    observer.disconnect();
    requestAnimationFrame(() => {
        window.extras = document.querySelectorAll("dialog[open], [data-cleared], .stage").length;
    });
}).observe(game, {attributeFilter: ["data-state"]})"""
# However slow the machine, the result then waits until the celebration is skipped.
HOLD_BACK_THE_RESULT = """() => {
    const sheet = new CSSStyleSheet();
    sheet.insertRule("[data-celebrating] ~ #ending[open] { animation-delay: 60s }");
    sheet.insertRule("[data-celebrating] ~ #ending[open] > * { animation-duration: 60s }");
    document.adoptedStyleSheets = [sheet];
}"""
# Parts of the picture that lie under the result or off the table, and the pyramid's width.
HIDDEN_PARTS = """() => {
    const box = selector => document.querySelector(selector).getBoundingClientRect();
    const [result, table] = [box("#ending"), box(".felt")];
    const parts = document.querySelectorAll(".monument, .sun, #formation > *");
    const hidden = [...parts].filter(part => {
        const {left, top, right, bottom} = part.getBoundingClientRect();
        const isOff = left < table.left - 2 || top < table.top - 2 || right > table.right + 2;
        return isOff || right > result.left + 2 && bottom > result.top + 2;
    });
    return [hidden.length, box(".monument").width];
}"""
RENDER_ALL = """
from pyscript import window
from game.features.rewards.sounds import SOUNDS
from game.features.rewards.screen.speaker import Speaker
speaker = Speaker()
for name, parts in SOUNDS.items():
    setattr(window.rendered, name, speaker.render(parts))
window.document.body.setAttribute("data-rendered", "")
"""
RUN_PYTHON = """text => {
    window.rendered = {};
    document.body.append(Object.assign(document.createElement("script"), {type: "py", text}));
}"""
# The peak in dBFS, and the loudest 0.4 s in LUFS, with the K-weighting of ITU-R BS.1770 at 48 kHz.
LEVELS = """async name => {
    const sine = Array.from({length: 48000}, (_, at) => Math.sin(2 * Math.PI * 997 * at / 48000));
    const samples = name ? [...(await rendered[name]).getChannelData(0)] : sine;
    const filter = (x, [b0, b1, b2, a1, a2]) => {
        const y = [], at = (list, n) => list[n] ?? 0;
        x.forEach((now, n) => y.push(
            b0 * now + b1 * at(x, n - 1) + b2 * at(x, n - 2) - a1 * at(y, n - 1) - a2 * at(y, n - 2)
        ));
        return y;
    };
    const shelf = [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077];
    const weighted = filter(filter(samples, shelf), [1, -2, 1, -1.99004745, 0.99007225]);
    let sum = 0, most = 0, peak = 0;
    weighted.forEach((value, n) => {
        sum += value ** 2 - (weighted[n - 19200] ?? 0) ** 2;
        most = Math.max(most, sum);
        peak = Math.max(peak, Math.abs(samples[n]));
    });
    return [20 * Math.log10(peak), 10 * Math.log10(most / 19200) - 0.691];
}"""


def check_levels(page):
    """Run pytest with -s to see the figures."""
    assert page.evaluate(LEVELS, None) == pytest.approx([0, -3.01], abs=0.05)
    page.evaluate(RUN_PYTHON, RENDER_ALL)
    page.locator("body[data-rendered]").wait_for()
    levels = {name: page.evaluate(LEVELS, name) for name in SOUNDS}
    for name, (peak, loudness) in levels.items():
        print(f"| {name} | {seconds_of(name)} | {peak:.1f} | {loudness:.1f} |")
    assert all(peak < -6 and -38 < loudness < -18 for peak, loudness in levels.values())
    rising = [levels[name][1] for name in ("turn", "pair", "row", "won")]
    assert rising == sorted(rising)


def seconds_of(sound):
    return round(max(part.at + part.length for part in SOUNDS[sound]), 2)


def test_a_win_is_seen_heard_and_felt_once_and_the_result_never_hides_it(new_player):
    line = solution(START)
    player = new_player(**PHONE, reduced_motion="no-preference")
    page = player.page
    page.add_init_script(SPIES)
    player.open_from_save(saved_after(DEAL, line[:-1]))
    player.press("Undo", "Redo")
    assert page.evaluate("[seen.sounds, seen.vibrations]") == [[], []]
    player.set_options("Sounds", "Light vibration")
    page.locator("body[data-sounds]").wait_for(state="attached")
    samples = page.evaluate("[seen.sounds.splice(0), seen.vibrations.splice(0)]")
    assert samples == [pytest.approx([seconds_of("pair")], abs=0.01), [[12]]]
    page.evaluate("delete document.body.dataset.sounds")

    page.evaluate(NOTE_CHANGES)
    page.evaluate(HOLD_BACK_THE_RESULT)
    page.evaluate(WATCH_THE_WINNING_FRAME)
    won = player.play(START.after_line(line[:-1]), line[-1:], tap=player.touch)
    assert page.locator("#score").text_content() == f"{won.score:,}"
    page.locator("#ending[open]").wait_for(state="attached")
    assert page.evaluate("extras") == 0
    met = {f"card-{card} data-meeting" for card in line[-1].cards}
    shown = {"bonus-0 hidden", "game data-celebrating"}
    assert met | shown <= set(page.evaluate("changed"))
    # A finger that skips the celebration does not press the button that this brings under it.
    box = page.locator("#ending [data-action=new-game]").bounding_box()
    page.wait_for_function("() => ending.getAnimations()[0].currentTime > 600")
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 10)
    expect(page.locator("[data-celebrating]")).to_have_count(0)
    player.expect_state("won")
    assert page.evaluate("celebration.getAnimations({subtree: true}).length") == 0
    page.locator("body[data-sounds]").wait_for(state="attached")
    assert page.evaluate("seen.sounds") == pytest.approx([seconds_of("won")], abs=0.01)
    expect(page.locator("[data-meeting], .bonus:not([hidden])")).to_have_count(0)
    assert len(page.evaluate("seen.vibrations")) == 1

    page.emulate_media(reduced_motion="reduce")
    for size in SIZES:
        resize(page, *size)
        page.evaluate("new Promise(requestAnimationFrame)")
        hidden, width = page.evaluate(HIDDEN_PARTS)
        assert (hidden, width > 70) == (0, True), size
    player.press("Review")
    expect(page.locator("#review")).to_be_visible()
    expect(page.locator("[data-celebrating]")).to_have_count(0)
    check_levels(page)
