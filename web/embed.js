// <pyramid-solitaire deal="617" rules="classic" theme="dark">: the game, in someone else's page.
// It fires `ready`, `move`, `won` and `stuck`, with the deal, rules, moves and seconds in `detail`.
(() => {
  if (customElements.get("pyramid-solitaire")) return;

  const home = new URL("./", document.currentScript.src);
  const PARAMETERS = [
    "deal",
    "deck",
    "rules",
    "stock",
    "passes",
    "goal",
    "overlap",
    "kings",
    "theme",
  ];
  const EVENTS = ["ready", "move", "won", "stuck"];
  const NEAR = "300px";

  // A constructed sheet is not subject to the host's Content-Security-Policy, as <style> would be.
  // The frame's height follows its width, as far as the window allows. The two percentages count
  // only if the host gives the element a height, and then they make the frame fill it.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    :host { display: block; width: 100%; container-type: inline-size; }
    :host([hidden]) { display: none; }
    iframe {
      --natural: 75cqw;
      display: block; width: 100%; border: 0; border-radius: inherit;
      height: clamp(300px, max(420px, var(--natural)), 100svh);
      min-height: 100%; max-height: 100%;
    }
    @container (width < 560px) { iframe { --natural: 125cqw; } }
  `);

  class PyramidSolitaire extends HTMLElement {
    static observedAttributes = [...PARAMETERS, "title"];

    #frame = document.createElement("iframe");
    #near = false;
    #watcher = new IntersectionObserver((entries) => this.#approach(entries), { rootMargin: NEAR });
    #listener = (message) => this.#relay(message);

    constructor() {
      super();
      this.#frame.allow = "clipboard-write; web-share";
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#frame);
    }

    connectedCallback() {
      this.#update();
      this.#watcher.observe(this);
      addEventListener("message", this.#listener);
    }

    disconnectedCallback() {
      this.#watcher.disconnect();
      removeEventListener("message", this.#listener);
    }

    attributeChangedCallback() {
      // Later, so that several attributes set together load the game once.
      queueMicrotask(() => this.#update());
    }

    #approach(entries) {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.#watcher.disconnect();
      this.#near = true;
      this.#update();
    }

    #update() {
      this.#frame.title = this.title || "Pyramid Solitaire";
      const url = new URL("index.html", home);
      for (const name of PARAMETERS) {
        if (this.getAttribute(name)) url.searchParams.set(name, this.getAttribute(name));
      }
      if (this.#near && this.#frame.src !== url.href) this.#frame.src = url.href;
    }

    #relay({ source, origin, data }) {
      // In a host that is itself sandboxed, the frame has no origin either.
      const expected = self.origin === "null" ? [home.origin, "null"] : [home.origin];
      if (source !== this.#frame.contentWindow || !expected.includes(origin)) return;
      if (data?.source !== "pyramid-solitaire" || !EVENTS.includes(data.type)) return;
      const event = new CustomEvent(data.type, {
        detail: data.detail,
        bubbles: true,
        composed: true,
      });
      this.dispatchEvent(event);
    }
  }

  customElements.define("pyramid-solitaire", PyramidSolitaire);
})();
