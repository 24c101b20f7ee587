"""Scripts that take an element, and list what in it cannot be read or reached."""


def resize(page, width, height):
    """Waits for a frame as well, since lengths that follow the window are only right after one."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(requestAnimationFrame)")


# Text that lies on other text, or spills out of its button, cell or dialog. Cards are left out:
# they are meant to lie on each other. Text is compared only with what scrolls along with it.
OVERPRINTED = """root => {
    const scroller = e => e === root || getComputedStyle(e).overflowY === "auto"
        ? e : scroller(e.parentElement);
    const lines = [], faults = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, text = node.data.trim();
        const shows = parent.checkVisibility({visibilityProperty: true})
            && getComputedStyle(parent).clipPath !== "inset(50%)";  // Only for screen readers.
        if (!text || !shows || parent.closest(".unseen, textarea, select")) continue;
        const range = new Range();
        range.selectNode(node);
        const frames = [root, parent.closest("button, th, td, label") ?? root];
        for (const box of range.getClientRects()) {
            for (const frame of frames.map(e => e.getBoundingClientRect())) {
                if (box.left < frame.left - 1 || box.right > frame.right + 1) {
                    faults.push(`"${text}" spills out`);
                }
            }
            // A line's box is taller than its letters.
            const air = box.height / 5, {left, right} = box;
            const [top, bottom] = [box.top + air, box.bottom - air];
            lines.push({text, left, right, top, bottom, within: scroller(parent)});
        }
    }
    lines.forEach((a, index) => lines.slice(index + 1).forEach(b => {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a.within === b.within && across > 1 && down > 1) {
            faults.push(`"${a.text}" lies on "${b.text}"`);
        }
    }));
    return faults;
}"""

# Controls and playable cards that a tap would miss. A dialog may be scrolled down to them.
OUT_OF_REACH = """root => {
    const controls = "button, label, summary, select, textarea, [data-free], [data-stock]";
    return [...root.querySelectorAll(controls)].filter(control => {
        if (!control.checkVisibility({visibilityProperty: true})) return false;
        if (root.matches("dialog")) control.scrollIntoView({block: "center"});
        const box = control.getBoundingClientRect();
        const hit = document.elementFromPoint(box.x + box.width * 0.3, box.y + box.height / 2);
        const fits = box.left >= -1 && box.right <= innerWidth + 1
            && (root.matches("dialog") || box.top >= -1 && box.bottom <= innerHeight + 1);
        return !fits || !control.contains(hit);
    }).map(control => control.id || control.textContent.trim());
}"""

# Words and numbers that begin on one line and end on the next. Japanese may break anywhere.
SPLIT_WORDS = r"""root => {
    const faults = [], range = new Range();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (getComputedStyle(node.parentElement).clipPath === "inset(50%)") continue;
        for (const word of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\d]{2,}/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const lines = [...range.getClientRects()].filter(box => box.width).map(box => box.top);
            if (new Set(lines).size > 1) faults.push(`"${word[0]}" is split`);
        }
    }
    return faults;
}"""
